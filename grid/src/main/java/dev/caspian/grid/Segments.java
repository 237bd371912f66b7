package dev.caspian.grid;

import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.map.EntryProcessor;
import com.hazelcast.map.IMap;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The register of segments and of who is using each. Taking a lease and freeing are each one atomic step on the
 * segment's entry, so a reader either keeps its segment or learns at once that it is gone.
 */
public final class Segments {
    /** The most extra copies of a block that are kept. */
    public static final int MOST_BACKUPS = 3;

    static final String REGISTRY = "segments";

    /** @param changes how often it has been leased, which tells a sweep that its knowledge is stale */
    private record Usage(Set<String> leases, long changes) implements Serializable {
        Usage with(String lease, boolean held) {
            Set<String> next = new HashSet<>(leases);
            boolean changed = held ? next.add(lease) : next.remove(lease);
            return changed ? new Usage(next, changes + 1) : this;
        }
    }

    /** Returns whether the segment exists. */
    private record Change(String lease, boolean held) implements EntryProcessor<String, Usage, Boolean> {
        @Override
        public Boolean process(Map.Entry<String, Usage> entry) {
            if (entry.getValue() == null) {
                return false;
            }
            entry.setValue(entry.getValue().with(lease, held));
            return true;
        }
    }

    private record Retire(long changes) implements EntryProcessor<String, @Nullable Usage, Boolean> {
        @Override
        public Boolean process(Map.Entry<String, @Nullable Usage> entry) {
            Usage usage = entry.getValue();
            if (usage == null || usage.changes != changes) {
                return false;
            }
            entry.setValue(null);
            return true;
        }
    }

    private final HazelcastInstance hazelcast;
    private final Members members;
    private final DurableStore durable;
    private final IMap<String, Usage> registry;
    private final AtomicLong leases = new AtomicLong();

    Segments(HazelcastInstance hazelcast, Members members, DurableStore durable) {
        this.durable = durable;
        this.hazelcast = hazelcast;
        this.members = members;
        this.registry = hazelcast.getMap(REGISTRY);
    }

    /** Hazelcast chooses a map's backup count by its name. */
    static String prefix(int backups) {
        return "b" + backups + "-";
    }

    /** A new lease. It ends when it is closed, or when this member leaves the grid. */
    public Lease lease() {
        return new Lease(this, hazelcast.getCluster().getLocalMember().getUuid() + "/" + leases.incrementAndGet());
    }

    /** A lease that another service opened, to write on its behalf. */
    public Lease lease(String id) {
        return new Lease(this, id);
    }

    String create(int backups, String lease) {
        String segment = prefix(backups) + UUID.randomUUID();
        registry.set(segment, new Usage(Set.of(lease), 0));
        return segment;
    }

    boolean change(String segment, String lease, boolean held) {
        return registry.executeOnKey(segment, new Change(lease, held));
    }

    /** Registers the segments that an earlier grid left on disk, so that they can be read, or else be swept. */
    public void adoptDurable() {
        durable.segments().forEach(segment -> registry.putIfAbsent(segment, new Usage(Set.of(), 0)));
    }

    public Set<String> names() {
        return Set.copyOf(registry.keySet());
    }

    /** Frees each segment that has no live lease and is not wanted. What is wanted is asked after the leases are read. */
    public void sweep(Supplier<Set<String>> wanted) {
        Set<Map.Entry<String, Usage>> usages = registry.entrySet();
        Set<String> live = hazelcast.getCluster().getMembers().stream()
                .map(member -> member.getUuid().toString())
                .collect(Collectors.toSet());
        Set<String> kept = wanted.get();
        for (Map.Entry<String, Usage> entry : usages) {
            boolean leased = entry.getValue().leases.stream()
                    .anyMatch(lease -> live.contains(lease.substring(0, lease.indexOf('/'))));
            if (!leased
                    && !kept.contains(entry.getKey())
                    && registry.executeOnKey(entry.getKey(), new Retire(entry.getValue().changes))) {
                destroy(entry.getKey());
            }
        }
    }

    /** Frees a segment that was never published. */
    void discard(String segment) {
        registry.delete(segment);
        destroy(segment);
    }

    private void destroy(String segment) {
        durable.delete(segment);
        hazelcast.getMap(segment).destroy();
        MemberTask<Boolean> release = member -> {
            member.store().release(segment);
            return true;
        };
        members.run(hazelcast.getCluster().getMembers().stream()
                .collect(Collectors.toMap(Function.<Member>identity(), _ -> release)));
    }
}
