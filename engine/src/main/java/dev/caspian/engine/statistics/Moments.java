package dev.caspian.engine.statistics;

import static dev.caspian.engine.column.Lanes.DOUBLES;

import dev.caspian.engine.column.Lanes;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.group.Counts;
import dev.caspian.engine.group.GroupState;
import dev.caspian.engine.scan.Batch;
import java.io.Serial;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * For each group and each of some numeric columns: the extremes, the sum, and the first four powers of the distance
 * from the group's first value, summed. Measuring from a value keeps data far from zero accurate, and makes the spread
 * of a constant exactly 0.
 */
public final class Moments implements GroupState<Moments> {
    @Serial
    private static final long serialVersionUID = 1;

    // The fields of one group's slot, which fills a cache line. The first three are NaN until there is a value.
    static final int MIN = 0;
    static final int MAX = 1;
    static final int ORIGIN = 2;
    static final int SUM = 3;
    static final int POWER1 = 4;
    static final int POWER2 = 5;
    static final int POWER3 = 6;
    static final int POWER4 = 7;
    static final int SLOT = 8;

    private final int[] columns;
    private final Counts counts = new Counts();
    private final double[][] slots;
    private final long[][] missing;
    private int capacity;

    public Moments(int[] columns) {
        this.columns = columns;
        slots = new double[columns.length][0];
        missing = new long[columns.length][0];
    }

    @Override
    public void reserve(int groups) {
        if (groups <= capacity) {
            return;
        }
        counts.reserve(groups);
        int grown = Math.max(groups, capacity + capacity / 2);
        if (grown > Integer.MAX_VALUE / SLOT) {
            throw ErrorCode.LIMIT_EXCEEDED.error("There are too many groups (%,d). Filter the table first.", groups);
        }
        for (int input = 0; input < columns.length; input++) {
            missing[input] = Arrays.copyOf(missing[input], grown);
            double[] state = Arrays.copyOf(slots[input], grown * SLOT);
            for (int slot = capacity * SLOT; slot < state.length; slot += SLOT) {
                state[slot + MIN] = Double.NaN;
                state[slot + MAX] = Double.NaN;
                state[slot + ORIGIN] = Double.NaN;
            }
            slots[input] = state;
        }
        capacity = grown;
    }

    @Override
    public void add(Batch batch, int[] groups) {
        counts.add(batch, groups);
        for (int input = 0; input < columns.length; input++) {
            scatter(batch.numbers(columns[input]), groups, batch.size(), slots[input], missing[input]);
        }
    }

    private static void scatter(double[] values, int[] groups, int count, double[] state, long[] missing) {
        for (int i = 0; i < count; i++) {
            double value = values[i];
            int slot = groups[i] * SLOT;
            // One rare branch serves a missing value, a first value and a new extreme.
            if (!(value >= state[slot + MIN] && value <= state[slot + MAX])) {
                if (Missing.is(value)) {
                    missing[groups[i]]++;
                    continue;
                }
                widen(state, slot, value, value);
            }
            double distance = value - state[slot + ORIGIN];
            double squared = distance * distance;
            state[slot + SUM] += value;
            state[slot + POWER1] += distance;
            state[slot + POWER2] += squared;
            state[slot + POWER3] += squared * distance;
            state[slot + POWER4] += squared * squared;
        }
    }

    private static void widen(double[] state, int slot, double low, double high) {
        if (Double.isNaN(state[slot + ORIGIN])) {
            state[slot + ORIGIN] = low;
            state[slot + MIN] = low;
            state[slot + MAX] = high;
        } else {
            state[slot + MIN] = Math.min(state[slot + MIN], low);
            state[slot + MAX] = Math.max(state[slot + MAX], high);
        }
    }

    @Override
    public void add(Batch batch, int group) {
        counts.add(batch, group);
        for (int input = 0; input < columns.length; input++) {
            double[] values = batch.numbers(columns[input]);
            int first = 0;
            while (first < batch.size() && Missing.is(values[first])) {
                first++;
            }
            int present = 0;
            if (first < batch.size()) {
                widen(slots[input], group * SLOT, values[first], values[first]);
                Arrays.fill(values, batch.size(), Lanes.padded(batch.size()), Missing.VALUE);
                present = fold(values, batch.size(), slots[input], group * SLOT);
            }
            missing[input][group] += batch.size() - present;
        }
    }

    /** Adds a run of values to a slot that has an origin, and returns how many are not missing. */
    private static int fold(double[] values, int count, double[] state, int slot) {
        DoubleVector zero = DoubleVector.zero(DOUBLES);
        DoubleVector origin = DoubleVector.broadcast(DOUBLES, state[slot + ORIGIN]);
        DoubleVector min = origin;
        DoubleVector max = origin;
        DoubleVector sum = zero;
        DoubleVector power1 = zero;
        DoubleVector power2 = zero;
        DoubleVector power3 = zero;
        DoubleVector power4 = zero;
        int present = 0;
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector value = DoubleVector.fromArray(DOUBLES, values, i);
            VectorMask<Double> known = value.eq(value);
            present += known.trueCount();
            min = min.blend(value, value.lt(min));
            max = max.blend(value, max.lt(value));
            sum = sum.add(zero.blend(value, known));
            DoubleVector distance = zero.blend(value.sub(origin), known);
            DoubleVector squared = distance.mul(distance);
            power1 = power1.add(distance);
            power2 = power2.add(squared);
            power3 = squared.fma(distance, power3);
            power4 = squared.fma(squared, power4);
        }
        widen(state, slot, min.reduceLanes(VectorOperators.MIN), max.reduceLanes(VectorOperators.MAX));
        state[slot + SUM] += sum.reduceLanes(VectorOperators.ADD);
        state[slot + POWER1] += power1.reduceLanes(VectorOperators.ADD);
        state[slot + POWER2] += power2.reduceLanes(VectorOperators.ADD);
        state[slot + POWER3] += power3.reduceLanes(VectorOperators.ADD);
        state[slot + POWER4] += power4.reduceLanes(VectorOperators.ADD);
        return present;
    }

    @Override
    public void merge(int group, Moments other, int otherGroup) {
        for (int input = 0; input < columns.length; input++) {
            long present = other.rows(otherGroup) - other.missing[input][otherGroup];
            missing[input][group] += other.missing[input][otherGroup];
            if (present > 0) {
                merge(slots[input], group * SLOT, other.slots[input], otherGroup * SLOT, (double) present);
            }
        }
        counts.merge(group, other.counts, otherGroup);
    }

    /** Moves the other's sums to our origin, by the binomial theorem. */
    private static void merge(double[] state, int slot, double[] other, int from, double count) {
        if (Double.isNaN(state[slot + ORIGIN])) {
            System.arraycopy(other, from, state, slot, SLOT);
            return;
        }
        widen(state, slot, other[from + MIN], other[from + MAX]);
        double shift = other[from + ORIGIN] - state[slot + ORIGIN];
        double power1 = other[from + POWER1];
        double power2 = other[from + POWER2];
        double power3 = other[from + POWER3];
        state[slot + SUM] += other[from + SUM];
        state[slot + POWER1] += power1 + shift * count;
        state[slot + POWER2] += power2 + shift * (2 * power1 + shift * count);
        state[slot + POWER3] += power3 + shift * (3 * power2 + shift * (3 * power1 + shift * count));
        state[slot + POWER4] += other[from + POWER4]
                + shift * (4 * power3 + shift * (6 * power2 + shift * (4 * power1 + shift * count)));
    }

    @Override
    public long rows(int group) {
        return counts.rows(group);
    }

    /** @param input an index into the columns that this was made with */
    public Description describe(int group, int input) {
        long absent = missing[input][group];
        return Description.of((double) (rows(group) - absent), (double) absent, slots[input], group * SLOT);
    }
}
