package dev.caspian.engine.scan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over blocks: the rows that pass the filter go to the aggregation. */
public record Scan<A extends Accumulator<A>>(@Nullable Filter filter, Aggregation<A> aggregation)
        implements Serializable {
    /** Each thread takes a fixed share of the blocks, so that a sum rounds in the same way on every run. */
    public A run(List<Block> blocks) {
        int threads = Math.clamp(blocks.size(), 1, Parallel.THREADS);
        List<A> partials = Parallel.map(threads, thread -> runShare(blocks, thread, threads));
        A result = partials.getFirst();
        partials.subList(1, threads).forEach(result::merge);
        return result;
    }

    private A runShare(List<Block> blocks, int first, int step) {
        A accumulator = aggregation.start();
        BlockReader reader = new BlockReader(filter);
        for (int i = first; i < blocks.size(); i += step) {
            reader.read(blocks.get(i), accumulator::add);
        }
        accumulator.finish();
        return accumulator;
    }
}
