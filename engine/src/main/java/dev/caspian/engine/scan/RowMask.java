package dev.caspian.engine.scan;

import dev.caspian.engine.column.Lanes;
import java.util.Arrays;

/** One bit for each row of a block, in an array of longs. The array may be longer than the rows need; its other bits are clear. */
public final class RowMask {
    private RowMask() {}

    public static long[] all(int rows) {
        return all(rows, new long[0]);
    }

    /** Uses the old array again if it is long enough. */
    public static long[] all(int rows, long[] old) {
        long[] mask = old.length >= words(rows) ? old : new long[words(rows)];
        Arrays.fill(mask, 0, rows / Long.SIZE, -1L);
        Arrays.fill(mask, rows / Long.SIZE, mask.length, 0);
        if (rows % Long.SIZE != 0) {
            mask[rows / Long.SIZE] = (1L << rows) - 1;
        }
        return mask;
    }

    private static int words(int rows) {
        return Lanes.padded(rows) / Long.SIZE;
    }

    public static int count(long[] mask) {
        int count = 0;
        for (long word : mask) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public static void set(long[] mask, int row) {
        mask[row >>> 6] |= 1L << row;
    }

    public static boolean has(long[] mask, int row) {
        return ((mask[row >>> 6] >>> row) & 1) != 0;
    }

    /** The rows whose bit is set, in order. */
    public static int[] rows(long[] mask) {
        int[] rows = new int[count(mask) + Long.SIZE];
        int count = 0;
        for (int word = 0; word < mask.length; word++) {
            count = list(mask[word], word * Long.SIZE, rows, count, 4);
        }
        return Arrays.copyOf(rows, count);
    }

    /** Clears the row's bit unless {@code keep} is 1. It takes a number so that callers need no branch. */
    public static void keepIf(long[] mask, int row, int keep) {
        mask[row >>> 6] &= ~((long) (keep ^ 1) << row);
    }

    /**
     * Appends {@code base} plus the position of each set bit, and returns the new count.
     *
     * @param step how many to write at a time, wanted or not: a loop that ends with the bits mispredicts once a word
     */
    public static int list(long bits, int base, int[] into, int count, int step) {
        int end = count + Long.bitCount(bits);
        int at = count;
        do {
            for (int i = 0; i < step; i++) {
                into[at + i] = base + Long.numberOfTrailingZeros(bits);
                bits &= bits - 1;
            }
            at += step;
        } while (at < end);
        return end;
    }
}
