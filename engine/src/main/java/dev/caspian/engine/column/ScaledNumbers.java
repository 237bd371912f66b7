package dev.caspian.engine.column;

import static dev.caspian.engine.column.Lanes.DOUBLES;
import static dev.caspian.engine.column.Lanes.INTS_PER_DOUBLES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Decimals as narrow integers: a value is {@code (base + code) / divisor}, and code 0 is the ordinary missing value.
 * The encoder chooses this only where every value comes back bit for bit.
 */
public record ScaledNumbers(Codes codes, double base, double divisor, int highestCode) implements NumberChunk {
    private static final int WINDOW = 1024;
    private static final ThreadLocal<int[]> SCRATCH = ThreadLocal.withInitial(() -> new int[WINDOW]);

    @Override
    public int rows() {
        return codes.rows();
    }

    @Override
    public long bytes() {
        return codes.bytes();
    }

    ScaledNumbers withCodes(Codes others) {
        return new ScaledNumbers(others, base, divisor, highestCode);
    }

    @Override
    public ScaledNumbers take(int[] rows) {
        return withCodes(codes.take(rows));
    }

    public double valueOf(int code) {
        return code == 0 ? Missing.VALUE : (base + code) / divisor;
    }

    @Override
    public double get(int row) {
        return valueOf(codes.get(row));
    }

    @Override
    public void decode(int from, int count, double[] into) {
        int[] scratch = SCRATCH.get();
        for (int done = 0; done < count; done += WINDOW) {
            int size = Math.min(WINDOW, count - done);
            codes.decode(from + done, size, scratch);
            scale(scratch, size, into, done);
        }
    }

    @Override
    public void gather(int[] rows, int from, int count, double[] into) {
        int[] scratch = SCRATCH.get();
        for (int done = 0; done < count; done += WINDOW) {
            int size = Math.min(WINDOW, count - done);
            codes.gather(rows, from + done, size, scratch);
            scale(scratch, size, into, done);
        }
    }

    private void scale(int[] decoded, int count, double[] into, int offset) {
        int i = 0;
        for (; i < DOUBLES.loopBound(count); i += DOUBLES.length()) {
            DoubleVector code = (DoubleVector)
                    IntVector.fromArray(INTS_PER_DOUBLES, decoded, i).convertShape(VectorOperators.I2D, DOUBLES, 0);
            code.add(base).div(divisor).blend(Missing.VALUE, code.eq(0)).intoArray(into, offset + i);
        }
        for (; i < count; i++) {
            into[offset + i] = valueOf(decoded[i]);
        }
    }

    @Override
    public void keepBetween(double low, double high, long[] mask) {
        int lowest = low == Double.NEGATIVE_INFINITY ? 0 : firstCodeAbove(Math.nextDown(low));
        codes.keepBetween(lowest, firstCodeAbove(high) - 1, mask);
    }

    /** Searches the codes, because multiplying the bound by the divisor could round to the wrong side of one. */
    private int firstCodeAbove(double bound) {
        int low = 1;
        int high = highestCode + 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (valueOf(middle) > bound) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
