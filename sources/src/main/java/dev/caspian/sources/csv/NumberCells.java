package dev.caspian.sources.csv;

import static dev.caspian.sources.csv.Reading.MISFIT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.Utf8;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one cell as a number, however it is written. */
final class NumberCells {
    private static final long EXACT_INTEGERS = 1L << 53;
    private static final int LONGEST_STYLED = 48;
    private static final Pattern SPACED_GROUP = Pattern.compile("[ \\u00A0\\u202F'\\u2019](?=\\d{3})");
    private static final Pattern ACCOUNTANTS_NEGATIVE = Pattern.compile("\\((.+)\\)|(.+)-");
    private static final Set<String> MISSING_WORDS = Set.of(".", "NA", "N/A", "#N/A", "NAN", "NULL");

    private NumberCells() {}

    /**
     * Reads any number, from a cell that is trimmed and not empty.
     *
     * @param groupMark what may stand between groups of three digits, or -1
     */
    static double read(byte[] data, int start, int end, int decimalMark, int groupMark, boolean declared) {
        double value = readUsual(data, start, end, decimalMark, groupMark, declared);
        if (value != MISFIT || groupMark < 0 || end - start > LONGEST_STYLED) {
            return value;
        }
        // As typesetters and accountants write numbers. (1) and 1- without decimals are too often something else.
        String text = SPACED_GROUP
                .matcher(Utf8.string(data, start, end))
                .replaceAll(Character.toString(groupMark))
                .replace('\u2212', '-');
        Matcher negative = ACCOUNTANTS_NEGATIVE.matcher(text);
        if (negative.matches() && (declared || text.indexOf(decimalMark) >= 0)) {
            text = "-" + requireNonNullElse(negative.group(1), negative.group(2));
        }
        byte[] usual = text.getBytes(UTF_8);
        return readUsual(usual, 0, usual.length, decimalMark, groupMark, declared);
    }

    private static double readUsual(byte[] data, int start, int end, int decimalMark, int groupMark, boolean declared) {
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
        boolean rounded = integer
                && Math.abs(value) >= EXACT_INTEGERS
                && (!declared || new BigDecimal(value).compareTo(new BigDecimal(Utf8.string(plain, 0, length))) != 0);
        return rounded ? MISFIT : value;
    }

    /** Whether this is a group mark after one to three digits or another group, and before exactly three digits. */
    private static boolean startsGroup(byte[] data, int first, int at, int end, int groupMark) {
        return data[at] == groupMark
                && groupMark > 0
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
        return end - start <= 4
                        && MISSING_WORDS.contains(Utf8.string(data, start, end).toUpperCase(Locale.ROOT))
                ? Missing.VALUE
                : MISFIT;
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
