package dev.caspian.engine.scan;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spreads work over the cores. The caller works too, so a small job never waits behind a large one for a thread. */
public final class Parallel {
    public static final int THREADS = Runtime.getRuntime().availableProcessors();

    private static final ExecutorService HELPERS = Executors.newFixedThreadPool(
            THREADS, Thread.ofPlatform().name("compute-", 1).daemon().factory());

    private Parallel() {}

    /** The function's result for each of 0 to {@code count - 1}. */
    public static <T> List<T> map(int count, IntFunction<T> function) {
        return map(count, () -> function);
    }

    /**
     * As above, where each thread makes a function of its own, with its scratch space. After a failure no further item
     * starts, and the failure is thrown once all threads have stopped.
     */
    public static <T> List<T> map(int count, Supplier<IntFunction<T>> functions) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Phaser working = new Phaser(1) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                return true;
            }
        };
        Progress progress = Progress.current();
        Supplier<Boolean> work = () -> {
            try {
                IntFunction<T> function = null;
                for (int item; failure.get() == null && (item = next.getAndIncrement()) < count; ) {
                    progress.check();
                    function = function == null ? functions.get() : function;
                    results.set(item, function.apply(item));
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
            return true;
        };
        for (int helper = 1; helper < Math.min(count, THREADS); helper++) {
            HELPERS.execute(() -> {
                // A helper that gets a core only after the job is over has nothing to do.
                if (working.register() >= 0) {
                    progress.during(work);
                    working.arrive();
                }
            });
        }
        progress.during(work);
        working.arriveAndAwaitAdvance();
        switch (failure.get()) {
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            case null, default -> {}
        }
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /** Calls the action with consecutive ranges that together cover 0 to {@code count - 1}. */
    public static void forRanges(int count, int rangeSize, Range action) {
        map(Math.ceilDiv(count, rangeSize), range -> {
            int from = range * rangeSize;
            action.run(from, from + Math.min(rangeSize, count - from));
            return range;
        });
    }

    public interface Range {
        void run(int from, int to);
    }
}
