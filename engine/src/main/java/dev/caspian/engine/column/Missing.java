package dev.caspian.engine.column;

/**
 * SAS's 28 missing numbers, kept as NaNs whose lowest byte is the character after the dot. They sort below every
 * number: {@code ._}, then {@code .}, then {@code .A} to {@code .Z}.
 */
public final class Missing {
    /** The ordinary missing value. Any NaN that is not a special one counts as this. */
    public static final double VALUE = Double.NaN;

    private static final long QUIET_NAN = 0x7ff8_0000_0000_0000L;
    private static final String ORDER = "_.ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private Missing() {}

    public static boolean is(double value) {
        return Double.isNaN(value);
    }

    /** Whether the character, after a dot, spells a special missing value. */
    public static boolean isSpecialMark(int mark) {
        return mark == '_' || (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z');
    }

    public static double special(char mark) {
        return Double.longBitsToDouble(QUIET_NAN | Character.toUpperCase(mark));
    }

    /** The character that a missing value prints as. */
    public static char mark(double missing) {
        char mark = (char) (Double.doubleToRawLongBits(missing) & 0xFF);
        return mark == 0 ? '.' : mark;
    }

    /** A long that compares as SAS compares the values, and is equal exactly when they are. */
    public static long sortKey(double value) {
        if (is(value)) {
            return Long.MIN_VALUE + ORDER.indexOf(mark(value));
        }
        long bits = Double.doubleToRawLongBits(value + 0.0); // adding zero turns -0 into 0
        return bits ^ ((bits >> 63) >>> 1);
    }

    public static double fromSortKey(long key) {
        if (key < Long.MIN_VALUE + ORDER.length()) {
            char mark = ORDER.charAt((int) (key - Long.MIN_VALUE));
            return mark == '.' ? VALUE : special(mark);
        }
        return Double.longBitsToDouble(key ^ ((key >> 63) >>> 1));
    }

    public static int compare(double left, double right) {
        return Long.compare(sortKey(left), sortKey(right));
    }
}
