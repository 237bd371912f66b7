package dev.caspian.engine.group;

import dev.caspian.engine.scan.Batch;
import java.io.Serial;
import java.util.Arrays;

/** The number of rows in each group. */
public final class Counts implements GroupState<Counts> {
    @Serial
    private static final long serialVersionUID = 1;

    private long[] rows = new long[0];

    @Override
    public void reserve(int groups) {
        if (groups > rows.length) {
            rows = Arrays.copyOf(rows, Math.max(groups, rows.length * 2));
        }
    }

    @Override
    public void add(Batch batch, int[] groups) {
        long[] counts = rows;
        for (int i = 0, size = batch.size(); i < size; i++) {
            counts[groups[i]]++;
        }
    }

    @Override
    public void add(Batch batch, int group) {
        addRows(group, batch.size());
    }

    public void addRows(int group, int count) {
        rows[group] += count;
    }

    @Override
    public void merge(int group, Counts other, int otherGroup) {
        rows[group] += other.rows[otherGroup];
    }

    @Override
    public long rows(int group) {
        return rows[group];
    }
}
