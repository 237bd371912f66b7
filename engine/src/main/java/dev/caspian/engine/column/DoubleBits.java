package dev.caspian.engine.column;

import java.util.Arrays;

/** Java serialisation turns every NaN into the plain one, so doubles that may be special missing values travel as bits. */
final class DoubleBits {
    private DoubleBits() {}

    static long[] of(double[] values, int count) {
        long[] bits = new long[count];
        Arrays.setAll(bits, i -> Double.doubleToRawLongBits(values[i]));
        return bits;
    }

    static double[] toDoubles(long[] bits) {
        double[] values = new double[bits.length];
        Arrays.setAll(values, i -> Double.longBitsToDouble(bits[i]));
        return values;
    }
}
