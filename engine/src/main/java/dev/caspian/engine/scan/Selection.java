package dev.caspian.engine.scan;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.StoredChunk;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some rows and columns of each block. Chunks keep their encoding, and are shared where all rows pass.
 *
 * @param columns those of the result
 * @param sources for each of them its position in the block, or {@link #ABSENT} to fill it with missing values
 */
public record Selection(@Nullable Filter filter, List<Column> columns, int[] sources) implements BlockFunction<Block> {
    public static final int ABSENT = -1;

    /** All rows and columns. */
    public static Selection whole(List<Column> columns) {
        return new Selection(null, columns, IntStream.range(0, columns.size()).toArray());
    }

    @Override
    public Function<Block, Block> start() {
        BlockReader reader = new BlockReader(filter);
        return block -> {
            Block narrow = block.with(IntStream.range(0, sources.length)
                    .mapToObj(column -> sources[column] == ABSENT
                            ? Chunk.missing(columns.get(column).type(), block.rows())
                            : (StoredChunk) block.stored().get(sources[column]))
                    .toList());
            long[] mask = reader.select(block);
            return RowMask.count(mask) == block.rows() ? narrow : narrow.take(RowMask.rows(mask));
        };
    }
}
