package dev.caspian.engine.sort;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.scan.Block;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sorts by some columns, with ties in load order. As the position is part of each bound, even rows that all have the
 * same key are spread evenly.
 *
 * @param bounds the keys and the position of the first row of each part but the first
 */
public record RangeSort(List<Column> table, Ordering ordering, Block bounds) implements Rearrangement {
    /** @param sample keys and positions, as {@link Ordering#keysOf} holds them */
    public static RangeSort of(List<Column> table, Ordering ordering, Block sample, int parts) {
        int[] sorted = ordering.ofKeysAndPosition().sort(sample);
        int[] bounds = IntStream.range(1, Math.min(parts, sorted.length))
                .map(part -> sorted[(int) ((long) part * sorted.length / Math.min(parts, sorted.length))])
                .toArray();
        return new RangeSort(table, ordering, sample.take(bounds));
    }

    @Override
    public int parts() {
        return bounds.rows() + 1;
    }

    @Override
    public int[] deal(Block block) {
        RowBuffer keys = ordering.keysOf(table);
        keys.addAll(bounds);
        keys.add(block);
        int[] parts = new int[block.rows()];
        int part = 0;
        for (int row : ordering.ofKeysAndPosition().sort(keys.toBlock())) {
            if (row < bounds.rows()) {
                part++;
            } else {
                parts[row - bounds.rows()] = part;
            }
        }
        return parts;
    }

    @Override
    public int[] order(Block part, int number) {
        return ordering.thenBy(part.stored().size() - 1).sort(part);
    }
}
