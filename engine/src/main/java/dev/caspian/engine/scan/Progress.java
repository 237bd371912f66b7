package dev.caspian.engine.scan;

import dev.caspian.engine.error.ErrorCode;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * How far an action has come, and whether it should stop. It is ambient, so that the passes over a table report to it
 * without every statistic handing it on.
 */
public final class Progress {
    private static final ScopedValue<Progress> CURRENT = ScopedValue.newInstance();

    private final AtomicLong done = new AtomicLong();
    private final AtomicLong total = new AtomicLong();
    private final AtomicLong rowsMoved = new AtomicLong();
    private volatile boolean cancelled;

    /** Outside an action it is one that no one watches. */
    public static Progress current() {
        return CURRENT.isBound() ? CURRENT.get() : new Progress();
    }

    /** Runs the work with this as the current progress. */
    public <T> T during(Supplier<T> work) {
        return ScopedValue.where(CURRENT, this).call(work::get);
    }

    /** Announces a pass over this many blocks. */
    public void expect(long blocks) {
        total.addAndGet(blocks);
    }

    public void count(long blocksDone) {
        done.addAndGet(blocksDone);
    }

    /** Counts blocks as done, and stops the work if it was cancelled. */
    public void advance(long blocks) {
        count(blocks);
        check();
    }

    public void check() {
        if (cancelled) {
            throw ErrorCode.CANCELLED.error("The action was cancelled, and changed nothing.");
        }
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public long done() {
        return done.get();
    }

    /** Of the passes that have begun. A block that is sent again after a failure counts again. */
    public long total() {
        return Math.max(done.get(), total.get());
    }

    public void noteMoved(long rows) {
        rowsMoved.addAndGet(rows);
    }

    /** The rows that an exchange has sent from one member to another. */
    public long rowsMoved() {
        return rowsMoved.get();
    }
}
