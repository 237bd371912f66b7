package dev.caspian.sources.csv;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.LongStream;
import dev.caspian.engine.column.Missing;
import java.util.Set;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import static dev.caspian.sources.csv.Reading.MISFIT;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/** Reads numbers: plain decimals eight bytes at a time, and all else by a slower way. */
final class NumberCells {
    private static final int MOST_PLAIN_DIGITS = 18;
    private static final long EXACT_INTEGERS = 1L << 53;
    private static final long[] POWERS = LongStream.iterate(1, power -> power * 10).limit(MOST_PLAIN_DIGITS + 1).toArray();
    private static final double[] DIVISORS = LongStream.of(POWERS).asDoubleStream().toArray();
    private static final Set<String> MISSING_WORDS = Set.of(".", "NA", "N/A", "#N/A", "NAN", "NULL");

    private NumberCells() {}

    /** Reads the cells that are plain decimals or empty, and marks the others as misfits. */
    static void readPlain(TextVector cells, int count, char decimalMark, double[] into) {
        byte[] data = cells.data();
        for (int i = 0; i < count; i++) {
            into[i] = plain(data, cells.start(i), cells.end(i), decimalMark ^ '0');
        }
    }

    private static double plain(byte[] data, int start, int end, int mark) {
        if (start == end) {
            return Missing.VALUE;
        }
        long negative = ((data[start] & 0xFF) ^ '-') - 1 >>> 31;
        int from = start + (int) negative;
        if (end - from > MOST_PLAIN_DIGITS + 1 || ((Utf8.word(data, from) & 0xF0FF) == 0x3030 && end - from > 1)) {
            return MISFIT;
        }
        long mantissa = 0;
        long wrong = 0;
        int marks = 0;
        int decimals = 0;
        int at = from;
        do {
            int length = Math.min(Long.BYTES, end - at);
            // Each byte becomes its digit, with the last one in the top byte and zeros before the first.
            long digits = (Utf8.word(data, at) ^ 0x3030_3030_3030_3030L) << -8 * length;
            long others = ((digits + 0x7676_7676_7676_7676L | digits) & 0x8080_8080_8080_8080L) >>> 7;
            wrong |= (digits & others * 0xFF) ^ others * mark;
            int found = Long.bitCount(others);
            // The digits before a mark move up over it.
            long before = others - found;
            digits = (digits & before) << 8 | (digits & ~(before | others * 0xFF));
            decimals += marks * length + (Long.numberOfLeadingZeros(others) >>> 3 & 7);
            marks += found;
            mantissa = mantissa * POWERS[Math.max(0, length - found)] + eightDigits(digits);
            at += length;
        } while (at < end);
        int digitCount = end - from - marks;
        if (wrong != 0 || marks > 1 || digitCount < 1 || digitCount > MOST_PLAIN_DIGITS) {
            return MISFIT;
        }
        double size = mantissa <= EXACT_INTEGERS ? (double) mantissa / DIVISORS[decimals] : marks == 0 ? MISFIT : longQuotient(mantissa, DIVISORS[decimals]);
        // Adding zero turns -0 into 0.
        return size == MISFIT ? MISFIT : size * (1 - 2 * negative) + 0.0;
    }

    private static long eightDigits(long digits) {
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF_00FF_00FF_00FFL;
        long quads = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
        return (quads * 10_000 + (quads >>> 32)) & 0xFFFF_FFFFL;
    }

    /** Divides with a correction for what the double cannot hold, and gives up if the rounding is too close to call. */
    private static double longQuotient(long mantissa, double divisor) {
        double high = (double) mantissa;
        double quotient = high / divisor;
        double correction = (Math.fma(-quotient, divisor, high) + (double) (mantissa - (long) high)) / divisor;
        double result = quotient + correction * (1 + 0x1p-30);
        return result == quotient + correction * (1 - 0x1p-30) ? result : MISFIT;
    }

    /**
     * Reads any number, from a cell that is trimmed and not empty.
     *
     * @param groupMark what may stand between groups of three digits, or -1
     */
    static double read(byte[] data, int start, int end, int decimalMark, int groupMark, boolean declared) {
        byte[] plain = new byte[end - start];
        int length = 0;
        int at = start;
        if (data[at] == '-' || data[at] == '+') {
            plain[length++] = data[at++];
        }
        if (declared && at < end && data[at] == '$') {
            at++;
        }
        int first = at;
        int digits = 0;
        for (; at < end && (isDigit(data[at]) || startsGroup(data, first, at, end, groupMark)); at++) {
            if (isDigit(data[at])) {
                plain[length++] = data[at];
                digits++;
            }
        }
        boolean leadingZero = digits > 1 && data[first] == '0';
        boolean integer = at == end;
        if (at < end && data[at] == decimalMark) {
            plain[length++] = '.';
            for (at++; at < end && isDigit(data[at]); digits++) {
                plain[length++] = data[at++];
            }
        }
        if (digits == 0 || !isExponent(data, at, end) || (leadingZero && !declared)) {
            return declared ? truthValue(data, start, end) : MISFIT;
        }
        System.arraycopy(data, at, plain, length, end - at);
        double value = JavaDoubleParser.parseDouble(plain, 0, length + end - at) + 0.0;
        if (Double.isInfinite(value)) {
            return MISFIT;
        }
        // A long integer is usually an identifier, and rounding it would merge different ones.
        boolean rounded = integer && Math.abs(value) >= EXACT_INTEGERS
                && (!declared || new BigDecimal(value).compareTo(new BigDecimal(Utf8.string(plain, 0, length))) != 0);
        return rounded ? MISFIT : value;
    }

    /** Whether this is a group mark after one to three digits or another group, and before exactly three digits. */
    private static boolean startsGroup(byte[] data, int first, int at, int end, int groupMark) {
        return data[at] == groupMark && groupMark > 0
                && at > first
                && data[first] != '0'
                && (at - first <= 3 || data[at - 4] == groupMark)
                && at + 3 < end
                && isDigit(data[at + 1])
                && isDigit(data[at + 2])
                && isDigit(data[at + 3])
                && (at + 4 == end || !isDigit(data[at + 4]));
    }

    /** Whether the rest of the cell is an exponent, or nothing. */
    private static boolean isExponent(byte[] data, int at, int end) {
        if (at == end || (data[at] | 0x20) != 'e') {
            return at == end;
        }
        int first = at + 1 < end && (data[at + 1] == '-' || data[at + 1] == '+') ? at + 2 : at + 1;
        int next = first;
        while (next < end && isDigit(data[next])) {
            next++;
        }
        return next == end && next > first;
    }

    /** python-swat declares a boolean column as a double, and writes it as words. */
    private static double truthValue(byte[] data, int start, int end) {
        String word = Utf8.string(data, start, Math.min(end, start + 6));
        return word.equalsIgnoreCase("true") ? 1 : word.equalsIgnoreCase("false") ? 0 : MISFIT;
    }

    /** The missing value that the cell spells, or else a misfit. */
    static double missing(byte[] data, int start, int end) {
        if (end - start == 2 && data[start] == '.' && Missing.isSpecialMark(data[start + 1])) {
            return Missing.special((char) data[start + 1]);
        }
        return end - start <= 4 && MISSING_WORDS.contains(Utf8.string(data, start, end).toUpperCase(Locale.ROOT)) ? Missing.VALUE : MISFIT;
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
