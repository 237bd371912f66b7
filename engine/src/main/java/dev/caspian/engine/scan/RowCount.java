package dev.caspian.engine.scan;

import java.io.Serial;

/** Counts rows. */
public final class RowCount implements Accumulator<RowCount> {
    @Serial
    private static final long serialVersionUID = 1;

    private long rows;

    @Override
    public void add(Batch batch) {
        rows += batch.size();
    }

    @Override
    public void merge(RowCount other) {
        rows += other.rows;
    }

    public long rows() {
        return rows;
    }

    @Override
    public boolean isSmall() {
        return true;
    }
}
