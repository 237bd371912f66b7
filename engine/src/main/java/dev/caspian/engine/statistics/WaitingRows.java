package dev.caspian.engine.statistics;

import dev.caspian.engine.scan.Batch;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Rows that wait in buckets of neighbouring groups. Adding a bucket's rows together keeps those groups' state in the
 * cache, where adding rows as they come would go to memory for each one.
 */
final class WaitingRows {
    /** Not a power of two, or the ends of all buckets would compete for the same few cache lines. */
    private static final int BUCKET_ROWS = 2 * Batch.SIZE + 24;

    /** A bucket has 1,024 groups. */
    private static final int SHIFT = 10;

    static final int BUCKET_GROUPS = 1 << SHIFT;

    interface Sink {
        /** Takes one input's values for the bucket that starts at a group, and the group of each value. */
        void add(int input, int firstGroup, double[] values, int[] groups, int from, int to);
    }

    private final int[] columns;
    private final Sink sink;
    private final int[] places = new int[Batch.SIZE];

    /** By input, and then by bucket and row. */
    private final double[][] values;

    private int[] waitingGroups = new int[0];
    private int[] sizes = new int[0];

    WaitingRows(int[] columns, Sink sink) {
        this.columns = columns;
        this.sink = sink;
        values = new double[columns.length][0];
    }

    void add(Batch batch, int[] groups, int groupCount) {
        int rows = batch.size();
        int[] arriving = new int[(groupCount >>> SHIFT) + 1];
        reserve(arriving.length);
        for (int i = 0; i < rows; i++) {
            places[i] = arriving[groups[i] >>> SHIFT]++;
        }
        for (int bucket = 0; bucket < arriving.length; bucket++) {
            if (sizes[bucket] + arriving[bucket] > BUCKET_ROWS) {
                empty(bucket);
            }
            int firstPlace = bucket * BUCKET_ROWS + sizes[bucket];
            sizes[bucket] += arriving[bucket];
            arriving[bucket] = firstPlace;
        }
        for (int i = 0; i < rows; i++) {
            places[i] += arriving[groups[i] >>> SHIFT];
            waitingGroups[places[i]] = groups[i];
        }
        for (int input = 0; input < columns.length; input++) {
            place(batch.numbers(columns[input]), places, rows, values[input]);
        }
    }

    static void place(double[] source, int[] places, int count, double[] target) {
        for (int i = 0; i < count; i++) {
            target[places[i]] = source[i];
        }
    }

    private void reserve(int buckets) {
        if (buckets > sizes.length) {
            sizes = Arrays.copyOf(sizes, Math.max(buckets, sizes.length * 3 / 2));
            waitingGroups = Arrays.copyOf(waitingGroups, Math.multiplyExact(sizes.length, BUCKET_ROWS));
            Arrays.setAll(values, input -> Arrays.copyOf(values[input], waitingGroups.length));
        }
    }

    private void empty(int bucket) {
        if (sizes[bucket] > 0) {
            int from = bucket * BUCKET_ROWS;
            for (int input = 0; input < columns.length; input++) {
                sink.add(input, bucket << SHIFT, values[input], waitingGroups, from, from + sizes[bucket]);
            }
            sizes[bucket] = 0;
        }
    }

    void emptyAll() {
        IntStream.range(0, sizes.length).forEach(this::empty);
    }
}
