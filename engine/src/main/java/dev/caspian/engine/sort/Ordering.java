package dev.caspian.engine.sort;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.scan.Block;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An order of rows by some of their columns. Missing values come first where a key ascends. */
public record Ordering(List<Key> keys, Collation collation) implements Serializable {
    public record Key(int column, boolean descending) implements Serializable {}

    /** By one column, with text by byte. */
    public static Ordering ascending(int column) {
        return new Ordering(List.of(new Key(column, false)), Collation.MVA);
    }

    public int[] columns() {
        return keys.stream().mapToInt(Key::column).toArray();
    }

    Ordering thenBy(int column) {
        return new Ordering(
                Stream.concat(keys.stream(), Stream.of(new Key(column, false))).toList(), collation);
    }

    /** A buffer for the keys and the positions of a table's rows. */
    public RowBuffer keysOf(List<Column> table) {
        return new RowBuffer(table, columns());
    }

    /** The same order for the rows of such a buffer, with ties by position. */
    public Ordering ofKeysAndPosition() {
        List<Key> moved = IntStream.range(0, keys.size())
                .mapToObj(key -> new Key(key, keys.get(key).descending))
                .toList();
        return new Ordering(moved, collation).thenBy(keys.size());
    }

    /** The block's row numbers in this order. Ties keep the order that they have. */
    public int[] sort(Block block) {
        int[] rows = IntStream.range(0, block.rows()).toArray();
        for (Key key : keys.reversed()) {
            long flip = key.descending ? -1 : 0;
            switch (block.chunk(key.column)) {
                case NumberChunk numbers -> RadixSort.sort(rows, row -> Missing.sortKey(numbers.get(row)) ^ flip);
                case TextChunk texts -> {
                    int[] ranks = collation.ranks(texts);
                    RadixSort.sort(rows, row -> ranks[row] ^ flip);
                }
            }
        }
        return rows;
    }
}
