package dev.caspian.engine.scan;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands over the rows of a block that pass a filter. Used by one thread. */
public final class BlockReader {
    private final Filter.@Nullable Selector selector;
    private final Batch batch = new Batch();
    private long[] mask = new long[0];

    public BlockReader(@Nullable Filter filter) {
        selector = filter == null ? null : filter.start();
    }

    /** The rows that pass, in a mask that the next call reuses. */
    public long[] select(Block block) {
        mask = RowMask.all(block.rows(), mask);
        if (selector != null) {
            selector.refine(block, mask);
        }
        return mask;
    }

    public void read(Block block, Consumer<Batch> consumer) {
        if (selector == null) {
            batch.forAll(block, consumer);
        } else {
            batch.forSelected(block, select(block), consumer);
        }
    }
}
