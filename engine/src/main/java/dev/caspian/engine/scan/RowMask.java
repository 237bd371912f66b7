package dev.caspian.engine.scan;

import dev.caspian.engine.column.Lanes;
import java.util.Arrays;

/** One bit for each row of a block, in an array of longs. The bits past the last row are clear. */
public final class RowMask {
    private RowMask() {}

    public static long[] all(int rows) {
        long[] mask = new long[Lanes.padded(rows) / Long.SIZE];
        Arrays.fill(mask, -1L);
        if (rows % Long.SIZE != 0) {
            mask[mask.length - 1] = (1L << rows) - 1;
        }
        return mask;
    }

    public static int count(long[] mask) {
        int count = 0;
        for (long word : mask) {
            count += Long.bitCount(word);
        }
        return count;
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
