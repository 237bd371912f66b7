package dev.caspian.engine.encode;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.scan.Block;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The rows of a new table, in parts that can be made independently on any member. The table is the parts in order.
 *
 * @param <R> what a part has to say about itself
 */
public interface Producer<R extends Serializable> extends Serializable {
    List<Column> columns();

    int parts();

    /** Whether it carries its rows with it, which makes it too large to send to every member. */
    default boolean carriesRows() {
        return false;
    }

    /** Starts a worker for one thread. */
    Worker<R> start();

    /** Makes all the parts on this thread, with no grid, and returns their reports. */
    default List<R> produceHere(int blockRows, Consumer<Block> sink) {
        TableEncoder encoder = new TableEncoder(columns());
        BlockWriter writer = encoder.newWriter(blockRows, sink);
        Worker<R> worker = start();
        List<R> reports = new ArrayList<>();
        for (int part = 0; part < parts(); part++) {
            reports.add(worker.produce(part, writer));
            writer.flush();
        }
        encoder.seal();
        return reports;
    }

    /** Makes one part after another. */
    interface Worker<R> {
        R produce(int part, BlockWriter out);
    }
}
