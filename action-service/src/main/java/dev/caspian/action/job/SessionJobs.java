package dev.caspian.action.job;

import dev.caspian.engine.error.ErrorCode;
import java.lang.ref.SoftReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs of one session. */
public final class SessionJobs {
    private static final int HISTORY = 1000;
    private static final int MOST_UNFETCHED = 100;

    /**
     * The reply of the latest ordinary action, in case it did not arrive. It gives way if memory runs short.
     *
     * @param broken whether sending it failed, whatever of it the client has seen
     */
    private record Sent(Job job, SoftReference<Job.Outcome> outcome, boolean broken) {}

    private final TreeMap<Integer, Job> jobs = new TreeMap<>();
    private final Set<Integer> asynchronous = new HashSet<>();
    private final TreeMap<Integer, Job.Outcome> results = new TreeMap<>();
    private @Nullable Sent latest;
    private CompletableFuture<?> queue = CompletableFuture.completedFuture(null);
    private int count;

    public synchronized Job add(String action) {
        Job job = new Job(++count, action);
        jobs.put(job.id(), job);
        if (jobs.size() > HISTORY) {
            jobs.values().stream()
                    .filter(old -> old.isOver() && !results.containsKey(old.id()))
                    .findFirst()
                    .ifPresent(old -> jobs.remove(old.id()));
        }
        return job;
    }

    /** Runs the work when the session's earlier asynchronous jobs are over, and keeps its outcome until it is fetched. */
    public synchronized void enqueue(
            Job job, Supplier<Job.Outcome> work, Runnable afterwards, ExecutorService threads) {
        if (asynchronous.size() >= MOST_UNFETCHED) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "The session has %d asynchronous actions whose results were not fetched, which is the limit. Fetch some with session.fetchResult.",
                    MOST_UNFETCHED);
        }
        asynchronous.add(job.id());
        queue = queue.handleAsync((_, _) -> keep(job, work.get()), threads).whenComplete((_, _) -> afterwards.run());
    }

    private synchronized Job keep(Job job, Job.Outcome outcome) {
        results.put(job.id(), outcome);
        job.end(outcome);
        return job;
    }

    public synchronized void noteSent(Job job, Job.Outcome outcome, boolean broken) {
        latest = new Sent(job, new SoftReference<>(outcome), broken);
    }

    /** The client has had the reply of this job, so it must not be given it again as that of a request which never came. */
    public synchronized void noteSeen(int job) {
        latest = latest != null && !latest.broken && latest.job.id() <= job ? null : latest;
    }

    public synchronized void forgetSent() {
        latest = null;
    }

    public synchronized List<Job> all() {
        return List.copyOf(jobs.values());
    }

    public synchronized boolean isAsynchronous(int job) {
        return asynchronous.contains(job);
    }

    /** The jobs whose results can be fetched: first the one whose reply may have been lost, as python-swat takes the first. */
    public synchronized List<Job> unfetched() {
        return Stream.concat(
                        Stream.ofNullable(latest).map(Sent::job),
                        results.descendingKeySet().stream().map(this::get))
                .toList();
    }

    public synchronized Job get(int id) {
        Job job = jobs.get(id);
        if (job == null) {
            throw ErrorCode.RESULT_NOT_FOUND.error(
                    "The session has no action %d. session.listResults lists those whose results are kept.", id);
        }
        return job;
    }

    /** A result can be fetched once. */
    public synchronized Job.Outcome fetch(int id) {
        Job job = get(id);
        Job.Outcome outcome = results.remove(id);
        if (latest != null && latest.job == job) {
            outcome = latest.outcome.get();
            latest = null;
        }
        if (outcome == null) {
            throw ErrorCode.RESULT_NOT_FOUND.error(
                    job.isOver()
                            ? "The result of action %d has been delivered already, and is no longer kept."
                            : "Action %d is not over yet. Ask again when it is.",
                    id);
        }
        asynchronous.remove(id);
        return outcome;
    }
}
