package dev.caspian.sources.format;

import dev.caspian.engine.encode.Producer;
import java.io.Serializable;
import java.util.List;

/** Where a reader's rows go. */
public interface TableSink {
    /** The rows that a block should have, roughly. */
    int blockRows();

    /** Runs every part, and returns their reports in order. A later call discards the rows of the one before. */
    <R extends Serializable> List<R> write(Producer<R> producer);
}
