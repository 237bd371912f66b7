package dev.caspian.engine.encode;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.util.List;

/**
 * Rows that an action holds in memory, such as its result, as the source of a table.
 *
 * @param encoded whether text that is plain in them is so because a dictionary would not pay
 */
public record HeldRows(List<Column> columns, Block rows, boolean encoded, int blockRows) implements Producer<Integer> {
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

        return (part, out) -> {
            int from = part * blockRows;
            batch.forRange(
                    rows, from, from + Math.min(blockRows, rows.rows() - from), encoded ? out::addAsEncoded : out::add);
            return part;
        };
    }
}
