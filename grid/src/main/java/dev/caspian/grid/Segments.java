package dev.caspian.grid;

import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.map.IMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The register of segments. It makes them, leases them and frees them. */
public final class Segments {
    /** The most extra copies of a block that are kept. */
    public static final int MOST_BACKUPS = 3;

    static final String REGISTRY = "segments";

    private final HazelcastInstance hazelcast;
    private final Members members;
    private final DurableStore durable;
    private final IMap<String, Boolean> registry;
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
        hold(lease, Set.of(segment));
        registry.set(segment, true);
        return segment;
    }

    boolean hold(String lease, Set<String> segments) {
        Set<String> wanted = Set.copyOf(segments);
        return onHolder(lease, member -> member.store().leases().hold(lease, wanted));
    }

    void release(String lease) {
        onHolder(lease, member -> {
            member.store().leases().release(lease);
            return true;
        });
    }

    private boolean onHolder(String lease, MemberTask<Boolean> task) {
        for (Member member : hazelcast.getCluster().getMembers()) {
            if (lease.startsWith(member.getUuid().toString())) {
                return members.run(Map.of(member, task)).contains(true);
            }
        }
        return false;
    }

    /** Registers the segments that an earlier grid left on disk, so that they can be read, or else be swept. */
    public void adoptDurable() {
        durable.segments().forEach(segment -> registry.set(segment, true));
    }

    public Set<String> names() {
        return Set.copyOf(registry.keySet());
    }

    /**
     * Frees each segment that is not held and not wanted. A writer publishes before it lets go, so what is wanted is
     * asked after the leases are read; a reader may come between, so they are read again as the segments are closed.
     *
     * @return false if some that are not wanted are still held
     */
    public boolean sweep(Supplier<Set<String>> wanted) {
        Set<String> unwanted = new HashSet<>(names());
        Set<String> unused = new HashSet<>(unwanted);
        dropHeld(unused, Set.of());
        unwanted.removeAll(wanted.get());
        unused.retainAll(unwanted);
        if (!unused.isEmpty()) {
            dropHeld(unused, Set.copyOf(unused));
            unused.forEach(this::destroy);
        }
        return unused.size() == unwanted.size();
    }

    private void dropHeld(Set<String> unused, Set<String> closing) {
        Map<Member, MemberTask<Set<String>>> tasks =
                members.forAll(member -> member.store().leases().close(closing));
        List<Set<String>> held = members.run(tasks);
        held.forEach(unused::removeAll);
        if (held.size() < tasks.size()) {
            unused.clear();
        }
    }

    /** For a segment that stays in memory, but that no durable table names. */
    public void removeFiles(String segment) {
        durable.delete(segment);
    }

    /** The register forgets it last, so that a sweep finishes what a crash interrupts. */
    void destroy(String segment) {
        hazelcast.getMap(segment).destroy();
        members.run(members.forAll(member -> {
            member.store().release(segment);
            return true;
        }));
        durable.delete(segment);
        registry.delete(segment);
    }
}
