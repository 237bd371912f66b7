package dev.caspian.engine.column;

import static dev.caspian.engine.column.Lanes.DOUBLES;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** Doubles as they are. */
public record PlainNumbers(double[] values) implements NumberChunk {
    public static PlainNumbers of(int rows, IntToDoubleFunction valueOfRow) {
        double[] values = new double[rows];
        Arrays.setAll(values, valueOfRow);
        return new PlainNumbers(values);
    }

    @Override
    public int rows() {
        return values.length;
    }

    @Override
    public long bytes() {
        return (long) values.length * Double.BYTES;
    }

    @Override
    public double get(int row) {
        return values[row];
    }

    @Override
    public void decode(int from, int count, double[] into) {
        System.arraycopy(values, from, into, 0, count);
    }

    @Override
    public void gather(int[] rows, int from, int count, double[] into) {
        for (int i = 0; i < count; i++) {
            into[i] = values[rows[from + i]];
        }
    }

    @Override
    public PlainNumbers take(int[] rows) {
        double[] taken = new double[rows.length];
        gather(rows, 0, rows.length, taken);
        return new PlainNumbers(taken);
    }

    @Override
    public void keepBetween(double low, double high, long[] mask) {
        int wholeWords = values.length / Long.SIZE;
        for (int word = 0; word < wholeWords; word++) {
            if (mask[word] != 0) {
                mask[word] &= between(values, word * Long.SIZE, low, high);
            }
        }
        if (values.length % Long.SIZE != 0) {
            int from = wholeWords * Long.SIZE;
            mask[wholeWords] &= between(Arrays.copyOfRange(values, from, from + Long.SIZE), 0, low, high);
        }
    }

    private static long between(double[] values, int from, double low, double high) {
        long bits = 0;
        for (int lane = 0; lane < Long.SIZE; lane += DOUBLES.length()) {
            DoubleVector vector = DoubleVector.fromArray(DOUBLES, values, from + lane);
            vector = vector.blend(Double.NEGATIVE_INFINITY, vector.compare(VectorOperators.NE, vector));
            bits |= vector.compare(VectorOperators.GE, low)
                            .and(vector.compare(VectorOperators.LE, high))
                            .toLong()
                    << lane;
        }
        return bits;
    }

    @Serial
    private Object writeReplace() {
        return new Travelling(DoubleBits.of(values, values.length));
    }

    private record Travelling(long[] bits) implements Serializable {
        @Serial
        private Object readResolve() {
            return new PlainNumbers(DoubleBits.toDoubles(bits));
        }
    }

    /** Grows a chunk batch by batch. */
    public static final class Builder implements Serializable {
        @Serial
        private static final long serialVersionUID = 1;

        private transient double[] values = new double[64];
        private int size;

        public void add(double[] source, int count) {
            if (size + count > values.length) {
                values = Arrays.copyOf(values, Math.max(size + count, size * 2));
            }
            System.arraycopy(source, 0, values, size, count);
            size += count;
        }

        @Serial
        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeObject(DoubleBits.of(values, size));
        }

        @Serial
        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            values = DoubleBits.toDoubles((long[]) in.readObject());
        }

        public PlainNumbers build() {
            return new PlainNumbers(Arrays.copyOf(values, size));
        }
    }
}
