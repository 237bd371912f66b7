package dev.caspian.engine.sort;

import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.scan.Block;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** An order of rows by some of their columns. Missing values come first where a key ascends. */
public record Ordering(List<Key> keys, Collation collation) implements Serializable {
    public record Key(int column, boolean descending) implements Serializable {}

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
