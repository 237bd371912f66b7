package dev.caspian.engine.scan;

import dev.caspian.engine.column.Chunk;
import java.io.Serializable;
import java.util.List;

/**
 * Consecutive rows of a table, one chunk for each column.
 *
 * @param firstRow the position of its first row in the table, from 0
 */
public record Block(long firstRow, int rows, List<Chunk> chunks) implements Serializable {
    /** The rows in a block, give or take: enough to hide the cost of finding it, few enough to stay in the cache. */
    public static final int USUAL_ROWS = 65_536;

    public static Block of(List<? extends Chunk> chunks) {
        return new Block(0, chunks.getFirst().rows(), List.copyOf(chunks));
    }

    public Chunk chunk(int column) {
        return chunks.get(column);
    }

    public long bytes() {
        return chunks.stream().mapToLong(Chunk::bytes).sum();
    }

    public Block take(int[] taken) {
        return new Block(
                0, taken.length, chunks.stream().map(chunk -> chunk.take(taken)).toList());
    }
}
