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

    public void read(Block block, Consumer<Batch> consumer) {
        if (selector == null) {
            batch.forAll(block, consumer);
        } else {
            mask = RowMask.all(block.rows(), mask);
            selector.refine(block, mask);
            batch.forSelected(block, mask, consumer);
        }
    }
}
