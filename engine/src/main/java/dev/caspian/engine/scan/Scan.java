package dev.caspian.engine.scan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over blocks: the rows that pass the filter go to the aggregation. */
public record Scan<A extends Accumulator<A>>(@Nullable Filter filter, Aggregation<A> aggregation)
        implements Serializable {
    private static final int SHARES_PER_THREAD = 8;

    /**
     * The blocks are dealt into fixed shares, so that a sum rounds in the same way on every run. Where an accumulator
     * costs little there are several shares for each thread, and a thread that is held up leaves its own to the others.
     */
    public A run(List<Block> blocks) {
        A first = aggregation.start();
        int shares = Math.clamp(blocks.size(), 1, Parallel.THREADS * (first.isSmall() ? SHARES_PER_THREAD : 1));
        List<A> partials = Parallel.map(shares, () -> {
            BlockReader reader = new BlockReader(filter);
            Progress progress = Progress.current();
            return share -> {
                A accumulator = share == 0 ? first : aggregation.start();
                for (int i = share; i < blocks.size(); i += shares) {
                    reader.read(blocks.get(i), accumulator::add);
                    progress.advance(1);
                }
                accumulator.finish();
                return accumulator;
            };
        });
        partials.subList(1, shares).forEach(first::merge);
        return first;
    }
}
