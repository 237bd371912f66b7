package dev.caspian.engine.encode;

import static dev.caspian.engine.column.Lanes.DOUBLES;
import static dev.caspian.engine.column.Lanes.INTS_PER_DOUBLES;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.Lanes;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.ScaledNumbers;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;

/** Encodes numbers as scaled integers where every one comes back bit for bit, and as plain doubles otherwise. */
final class NumberEncoder implements ColumnEncoder {
    private static final double LARGEST_DIVISOR = 1e9;
    private static final double LARGEST_INTEGER = 0x1p50;

    /** Adding this and taking it away again rounds to an integer, which is meanwhile in the sum's lowest bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final long MISSING_BITS = Double.doubleToRawLongBits(Missing.VALUE);

    private double[] values = new double[Long.SIZE];
    private int[] codes = new int[0];
    private int size;

    void add(double[] source, int count) {
        if (Lanes.padded(size + count) > values.length) {
            values = Arrays.copyOf(values, Lanes.padded(Math.max(size + count, size * 2)));
        }
        System.arraycopy(source, 0, values, size, count);
        size += count;
    }

    @Override
    public Chunk finishChunk() {
        Arrays.fill(values, size, Lanes.padded(size), Missing.VALUE);
        Chunk chunk = null;
        for (double divisor = 1; divisor <= LARGEST_DIVISOR && chunk == null; divisor *= 10) {
            chunk = scaled(divisor);
        }
        chunk = chunk != null ? chunk : new PlainNumbers(Arrays.copyOf(values, size));
        size = 0;
        return chunk;
    }

    private @Nullable ScaledNumbers scaled(double divisor) {
        DoubleVector lowest = DoubleVector.broadcast(DOUBLES, Double.POSITIVE_INFINITY);
        DoubleVector highest = DoubleVector.broadcast(DOUBLES, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < size; i += DOUBLES.length()) {
            DoubleVector value = DoubleVector.fromArray(DOUBLES, values, i);
            DoubleVector integer = value.mul(divisor).add(ROUNDER).sub(ROUNDER);
            LongVector bits = value.reinterpretAsLongs();
            // Comparing bits keeps -0 and the special missing values out.
            LongVector restored = integer.div(divisor).reinterpretAsLongs();
            restored = restored.blend(
                    MISSING_BITS, value.compare(VectorOperators.NE, value).cast(bits.species()));
            if (bits.compare(VectorOperators.NE, restored).anyTrue()) {
                return null;
            }
            lowest = lowest.blend(integer, integer.lt(lowest));
            highest = highest.blend(integer, highest.lt(integer));
        }
        double low = lowest.reduceLanes(VectorOperators.MIN);
        double high = highest.reduceLanes(VectorOperators.MAX);
        if (low > high) {
            return pack(0, divisor, 0);
        }
        boolean fits = Math.max(-low, high) < LARGEST_INTEGER && high - low < Integer.MAX_VALUE - 2;
        return fits ? pack(low - 1, divisor, (int) (high - low) + 1) : null;
    }

    private ScaledNumbers pack(double base, double divisor, int highestCode) {
        if (codes.length < values.length) {
            codes = new int[values.length];
        }
        for (int i = 0; i < size; i += DOUBLES.length()) {
            DoubleVector value = DoubleVector.fromArray(DOUBLES, values, i);
            DoubleVector code = value.mul(divisor).add(ROUNDER).sub(base);
            code = code.blend(ROUNDER, value.compare(VectorOperators.NE, value));
            ((IntVector) code.reinterpretAsLongs().convertShape(VectorOperators.L2I, INTS_PER_DOUBLES, 0))
                    .intoArray(codes, i);
        }
        return new ScaledNumbers(Codes.pack(codes, size, highestCode), base, divisor, highestCode);
    }
}
