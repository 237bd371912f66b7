package dev.caspian.grid;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceAware;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.core.MemberLeftException;
import com.hazelcast.partition.PartitionService;
import com.hazelcast.spi.exception.RetryableException;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Knows which member owns which slot, and runs tasks on members. */
final class Members {
    private final HazelcastInstance hazelcast;

    /** One slot for each partition. */
    private final int[] slots;

    Members(HazelcastInstance hazelcast) {
        this.hazelcast = hazelcast;
        PartitionService partitions = hazelcast.getPartitionService();
        Map<Integer, Integer> slotOfPartition = new TreeMap<>();
        for (int slot = 0; slotOfPartition.size() < partitions.getPartitions().size(); slot++) {
            slotOfPartition.putIfAbsent(partitions.getPartition(slot).getPartitionId(), slot);
        }
        slots = slotOfPartition.values().stream().mapToInt(Integer::intValue).toArray();
    }

    /** The slot's owner. While it has none this member stands in, and finds nothing. */
    Member owner(int slot) {
        return requireNonNullElse(
                hazelcast.getPartitionService().getPartition(slot).getOwner(),
                hazelcast.getCluster().getLocalMember());
    }

    /** The owner of every slot. */
    List<Member> owners() {
        return IntStream.of(slots).mapToObj(this::owner).toList();
    }

    /** The slots of each member that owns any, with this member first. */
    SequencedMap<Member, List<Integer>> slotsByOwner() {
        SequencedMap<Member, List<Integer>> owned = new LinkedHashMap<>();
        owned.put(hazelcast.getCluster().getLocalMember(), new ArrayList<>());
        for (int slot : slots) {
            owned.computeIfAbsent(owner(slot), _ -> new ArrayList<>()).add(slot);
        }
        owned.values().removeIf(List::isEmpty);
        return owned;
    }

    /**
     * Runs the tasks at the same time, and waits for all of them even if one fails. A member that is lost meanwhile
     * gives no result: callers check what they got.
     */
    <R> List<R> run(Map<Member, ? extends MemberTask<R>> tasks) {
        List<Callable<R>> outcomes = new ArrayList<>();
        tasks.forEach((member, task) -> {
            if (member.localMember()) {
                outcomes.addFirst(() -> task.run(new LocalMember(hazelcast)));
            } else {
                outcomes.add(hazelcast.getExecutorService("tasks").submitToMember(new Remote<>(task), member)::get);
            }
        });
        List<R> results = new ArrayList<>();
        Throwable failure = null;
        for (Callable<R> outcome : outcomes) {
            try {
                results.add(outcome.call());
            } catch (Exception | OutOfMemoryError e) {
                Throwable cause = e instanceof ExecutionException && e.getCause() != null ? e.getCause() : e;
                failure = failure == null && !isLossOfMember(cause) ? cause : failure;
            }
        }
        switch (failure) {
            case null -> {}
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            default -> throw new IllegalStateException(failure);
        }
        return results;
    }

    private boolean isLossOfMember(Throwable cause) {
        return hazelcast.getLifecycleService().isRunning()
                && (cause instanceof MemberLeftException
                        || cause instanceof HazelcastInstanceNotActiveException
                        || cause instanceof RejectedExecutionException
                        || cause instanceof RetryableException);
    }

    private static final class Remote<R> implements Callable<R>, HazelcastInstanceAware, Serializable {
        @Serial
        private static final long serialVersionUID = 1;

        private final MemberTask<R> task;
        private transient @Nullable HazelcastInstance hazelcast;

        Remote(MemberTask<R> task) {
            this.task = task;
        }

        @Override
        public void setHazelcastInstance(HazelcastInstance instance) {
            hazelcast = instance;
        }

        @Override
        public R call() {
            return task.run(new LocalMember(requireNonNull(hazelcast)));
        }
    }
}
