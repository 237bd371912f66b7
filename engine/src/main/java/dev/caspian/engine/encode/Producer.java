package dev.caspian.engine.encode;

import dev.caspian.engine.column.Column;
import java.io.Serializable;
import java.util.List;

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

    /** Makes one part after another. */
    interface Worker<R> {
        R produce(int part, BlockWriter out);
    }
}
