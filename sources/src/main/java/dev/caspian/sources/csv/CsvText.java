package dev.caspian.sources.csv;

import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.SasTime;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.column.Utf8;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.regex.Pattern;

/** The bytes of some CSV rows, as they are written field by field. Used by one thread. */
final class CsvText {
    private static final Pattern FORMULA = Pattern.compile("(?s)\\s*(?:[=@]|[-+].*[(|!]).*");
    private static final int LONGEST_NUMBER = 48;
    private static final long MICROS_PER_SECOND = 1_000_000;

    private final byte delimiter;
    private final boolean forSpreadsheets;
    private final boolean[] needsQuotes = new boolean[256];
    private byte[] bytes = new byte[1024];
    private int size;

    CsvText(CsvWriter options) {
        delimiter = (byte) options.delimiter();
        forSpreadsheets = options.forSpreadsheets();
        ("\"\r\n" + options.delimiter()).chars().forEach(special -> needsQuotes[special] = true);
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** Also leaves room for the delimiter. */
    private void reserve(int count) {
        if (size + count + Utf8.PADDING >= bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + count + 2 * Utf8.PADDING, bytes.length * 2));
        }
    }

    void endField() {
        bytes[size++] = delimiter;
    }

    void endRow() {
        bytes[size - 1] = '\n';
    }

    /** The source must be padded as {@link Utf8} describes. */
    void text(byte[] source, int start, int end) {
        reserve(2 * (end - start) + 3);
        boolean formula = forSpreadsheets
                && start < end
                && mayStartFormula(source[start])
                && FORMULA.matcher(Utf8.string(source, start, end)).matches();
        boolean quoted = formula;
        for (int at = start; at < end; at++) {
            quoted |= needsQuotes[source[at] & 0xFF];
        }
        if (!quoted) {
            Utf8.copy(source, start, bytes, size, end - start);
            size += end - start;
            return;
        }
        ascii(formula ? "\"'" : "\"");
        for (int at = start; at < end; at++) {
            bytes[size++] = source[at];
            if (source[at] == '"') {
                bytes[size++] = '"';
            }
        }
        bytes[size++] = '"';
    }

    private static boolean mayStartFormula(byte first) {
        return first == '=' || first == '@' || first == '+' || first == '-' || (first >= 0 && first <= ' ');
    }

    /** @param divisor a power of ten by which the value is likely to be whole */
    void number(double value, double divisor, Temporal temporal) {
        reserve(LONGEST_NUMBER);
        if (Missing.is(value)) {
            ascii(Missing.mark(value) == '.' ? "" : "." + Missing.mark(value));
        } else if (temporal == Temporal.NONE || !temporal(value, temporal)) {
            long scaled = Math.round(value * divisor);
            if (Math.abs(value * divisor) < 1e15 && scaled / divisor == value) {
                decimal(scaled, (long) divisor);
            } else {
                ascii(Double.toString(value));
            }
        }
    }

    private void decimal(long scaled, long divisor) {
        if (scaled < 0) {
            bytes[size++] = '-';
        }
        digits(Math.abs(scaled) / divisor, 1);
        fraction(Math.abs(scaled) % divisor, divisor);
    }

    private void fraction(long part, long divisor) {
        if (part != 0) {
            // The divisor's leading 1 keeps the zeros after it, and then gives way to the point.
            int point = size;
            digits(divisor + part, 1);
            bytes[point] = '.';
            while (bytes[size - 1] == '0') {
                size--;
            }
        }
    }

    private void digits(long number, int least) {
        int count = 1;
        for (long bound = 10; number >= bound; bound *= 10) {
            count++;
        }
        count = Math.max(count, least);
        for (int at = size + count - 1; at >= size; at--) {
            bytes[at] = (byte) ('0' + number % 10);
            number /= 10;
        }
        size += count;
    }

    /** Returns false, and writes nothing, for a value that the calendar or the clock does not have. */
    private boolean temporal(double value, Temporal temporal) {
        long microsPerDay = SasTime.SECONDS_PER_DAY * MICROS_PER_SECOND;
        long micros = Math.round(value * MICROS_PER_SECOND);
        if (temporal == Temporal.TIME) {
            if (value < 0 || value >= 1e9) {
                return false;
            }
            time(micros);
            return true;
        }
        LocalDate date = SasTime.date(temporal == Temporal.DATE ? value : (double) Math.floorDiv(micros, microsPerDay));
        if (date == null) {
            return false;
        }
        digits(date.getYear(), 4);
        twoDigitsAfter('-', date.getMonthValue());
        twoDigitsAfter('-', date.getDayOfMonth());
        if (temporal == Temporal.DATETIME) {
            bytes[size++] = 'T';
            time(Math.floorMod(micros, microsPerDay));
        }
        return true;
    }

    private void time(long micros) {
        long seconds = micros / MICROS_PER_SECOND;
        digits(seconds / 3600, 2);
        twoDigitsAfter(':', seconds / 60 % 60);
        twoDigitsAfter(':', seconds % 60);
        fraction(micros % MICROS_PER_SECOND, MICROS_PER_SECOND);
    }

    private void twoDigitsAfter(char mark, long number) {
        bytes[size++] = (byte) mark;
        digits(number, 2);
    }

    void ascii(String text) {
        reserve(text.length());
        for (int i = 0; i < text.length(); i++) {
            bytes[size++] = (byte) text.charAt(i);
        }
    }

    /** Writes what there is, and starts afresh. */
    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
        size = 0;
    }
}
