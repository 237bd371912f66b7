package dev.caspian.engine.encode;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.util.List;
import java.util.stream.IntStream;

/** Rows that an action holds in memory, such as its result, as the source of a table. */
public record HeldRows(List<Column> columns, Block rows, int blockRows) implements Producer<Integer> {
    @Override
    public int parts() {
        return Math.ceilDiv(rows.rows(), blockRows);
    }

    @Override
    public boolean carriesRows() {
        return true;
    }

    @Override
    public Worker<Integer> start() {
        Batch batch = new Batch();
        int[] all = IntStream.range(0, columns.size()).toArray();
        return (part, out) -> {
            int from = part * blockRows;
            batch.forRange(rows, from, from + Math.min(blockRows, rows.rows() - from), some -> out.add(some, all));
            return part;
        };
    }
}
