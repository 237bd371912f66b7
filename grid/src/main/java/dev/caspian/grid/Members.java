package dev.caspian.grid;

import static java.util.Objects.requireNonNullElse;

import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.core.MemberLeftException;
import com.hazelcast.partition.PartitionService;
import com.hazelcast.spi.exception.RetryableException;
import dev.caspian.engine.scan.Progress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Knows which member owns which slot, and runs tasks on members. */
final class Members {
    static final String TASKS = "tasks";

    /** For the tasks that a task sends, which must not wait for a thread behind those that wait for them. */
    static final String NESTED_TASKS = "nested-tasks";

    private static final String INQUIRIES = "inquiries";
    private static final long INQUIRY_MILLIS = 200;

    private final HazelcastInstance hazelcast;
    private final String executor;

    /** One slot for each partition. */
    private final int[] slots;

    Members(HazelcastInstance hazelcast, String executor) {
        this.executor = executor;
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

    <R> Map<Member, MemberTask<R>> forAll(MemberTask<R> task) {
        return hazelcast.getCluster().getMembers().stream().collect(Collectors.toMap(member -> member, _ -> task));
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
                RemoteTask<R> remote = new RemoteTask<>(task);
                Future<RemoteTask.Outcome<R>> outcome =
                        hazelcast.getExecutorService(executor).submitToMember(remote, member);
                outcomes.add(() -> await(member, remote, outcome));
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

    /** Meanwhile it collects the task's progress, and passes a cancellation on. */
    private <R> R await(Member member, RemoteTask<R> task, Future<RemoteTask.Outcome<R>> outcome)
            throws InterruptedException, ExecutionException {
        Progress progress = Progress.current();
        long counted = 0;
        while (true) {
            try {
                RemoteTask.Outcome<R> finished = outcome.get(INQUIRY_MILLIS, TimeUnit.MILLISECONDS);
                progress.count(finished.done() - counted);
                return finished.result();
            } catch (TimeoutException _) {
                long done = hazelcast
                        .getExecutorService(INQUIRIES)
                        .submitToMember(task.inquiry(progress.isCancelled()), member)
                        .get()
                        .result();
                progress.count(Math.max(0, done - counted));
                counted = Math.max(counted, done);
            }
        }
    }
}
