package dev.caspian.sources.csv;

import static dev.caspian.engine.column.Lanes.BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.column.Lanes;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.scan.RowMask;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import jdk.incubator.vector.ByteVector;

/**
 * Finds the fields and records of a file, a window at a time and 64 bytes at a step. CR and LF each end a record, so a
 * CRLF leaves an empty one behind. A quote is special only where a field starts.
 */
final class RecordScanner {
    private static final int WINDOW = 1 << 18;
    private static final int LONGEST_RECORD = 1 << 25;
    private static final int SLACK = 2 * Long.SIZE;

    private final CsvFile file;
    private final byte delimiter;
    private byte[] bytes = new byte[0];

    /** Field f lies between {@code separators[f]} and {@code separators[f + 1]}. */
    private int[] separators = new int[SLACK];

    /** Record r has the fields from {@code firstFields[r]} up to {@code firstFields[r + 1]}. */
    private int[] firstFields = new int[SLACK];

    // One bit for each byte of the window.
    private long[] endBits = new long[0];
    private long[] breakBits = new long[0];
    private long[] quoteBits = new long[0];
    private long[] parityBits = new long[0];

    private int[] unquoted = new int[0];
    /** A bit for each column, counted modulo 64, in which some field of the window is quoted. */
    private long quotedColumns;

    private int records;
    private long windowStart;
    private long position;
    private boolean ascii;
    private boolean doubledQuotes;
    private boolean quotedLineBreaks;

    RecordScanner(CsvFile file, byte delimiter) {
        this.file = file;
        this.delimiter = delimiter;
    }

    void seek(long recordStart) {
        position = recordStart;
    }

    /** Where the record after the window starts. */
    long position() {
        return position;
    }

    /** Moves to the next records that start before the limit, and returns whether there are any. */
    boolean next(long limit) {
        if (position >= Math.min(limit, file.size())) {
            return false;
        }
        windowStart = position;
        for (int wanted = (int) Math.min(WINDOW, limit - position + 512); !scan(wanted); wanted *= 2) {
            if (windowStart + wanted > file.size()) {
                throw openQuote(
                        "The quote that starts this field is never closed. Close it, or double a quote that is part of the text.");
            }
            if (wanted >= LONGEST_RECORD) {
                throw openQuote("The row is longer than the limit of 32 MB. Look for a quote that is never closed.");
            }
        }
        while (windowStart + start(firstFields[records - 1]) >= limit) {
            records--;
        }
        int end = start(firstFields[records]);
        position = Math.min(file.size(), windowStart + end);
        if (!ascii) {
            checkEncoding(end);
        }
        return true;
    }

    private CsvFault openQuote(String message) {
        int field = firstFields[1];
        return new CsvFault(windowStart + start(field), ", column " + (field + 1) + ": " + message);
    }

    /** Returns whether this many bytes hold a whole record. If not, {@code firstFields[1]} is the unfinished field. */
    private boolean scan(int wanted) {
        if (bytes.length < wanted + SLACK) {
            bytes = new byte[wanted + SLACK];
        }
        int length = file.read(windowStart, bytes, wanted);
        if (length < wanted) {
            bytes[length++] = '\n';
        }
        Arrays.fill(bytes, length, Lanes.padded(length), (byte) 0);
        int fields = index(length);
        if (records == 0) {
            firstFields[1] = fields;
        }
        return records > 0;
    }

    /** Returns the number of finished fields. Each step is a loop of its own, small enough to keep in registers. */
    private int index(int length) {
        int words = Lanes.padded(length) / Long.SIZE;
        if (endBits.length < words) {
            endBits = new long[words];
            breakBits = new long[words];
            quoteBits = new long[words];
            parityBits = new long[words];
        }
        classify(words);
        int fields = hideQuoted(words);
        if (separators.length < fields + SLACK) {
            separators = new int[fields + fields / 4 + SLACK];
            firstFields = new int[separators.length];
        }
        listSeparators(words);
        records = listRecords(words);
        quotedColumns = findQuotedColumns(words);
        return fields;
    }

    private void classify(int words) {
        byte[] data = bytes;
        ByteVector all = ByteVector.zero(BYTES);
        for (int word = 0; word < words; word++) {
            long delimiters = 0;
            long breaks = 0;
            long quotes = 0;
            for (int lane = 0; lane < Long.SIZE; lane += BYTES.length()) {
                ByteVector vector = ByteVector.fromArray(BYTES, data, word * Long.SIZE + lane);
                delimiters |= vector.eq(delimiter).toLong() << lane;
                breaks |= vector.eq((byte) '\n').or(vector.eq((byte) '\r')).toLong() << lane;
                quotes |= vector.eq((byte) '"').toLong() << lane;
                all = all.or(vector);
            }
            endBits[word] = delimiters | breaks;
            breakBits[word] = breaks;
            quoteBits[word] = quotes;
        }
        ascii = !all.lt((byte) 0).anyTrue();
    }

    /** Clears the field ends that are inside quotes, and counts the rest. */
    private int hideQuoted(int words) {
        // Apart from the loop that must go word by word, so that it is compiled to vector code.
        for (int word = 0; word < words; word++) {
            parityBits[word] = prefixParity(quoteBits[word]);
        }
        long inQuotes = 0;
        long mayOpen = 1;
        long afterQuote = 0;
        long doubled = 0;
        long hiddenBreaks = 0;
        int fields = 0;
        for (int word = 0; word < words; word++) {
            long ends = endBits[word];
            long quotes = quoteBits[word];
            long inside = parityBits[word] ^ inQuotes;
            if ((quotes & inside & ~((ends | quotes) << 1 | mayOpen)) != 0) {
                quotes = withoutStrays(word * Long.SIZE, quotes, ends, inQuotes, mayOpen);
                inside = prefixParity(quotes) ^ inQuotes;
            }
            doubled |= quotes & inside & (quotes << 1 | afterQuote);
            hiddenBreaks |= breakBits[word] & inside;
            inQuotes = inside >> 63;
            mayOpen = (ends | quotes) >>> 63;
            afterQuote = quotes >>> 63;
            quoteBits[word] = quotes & inside;
            endBits[word] = ends & ~inside;
            fields += Long.bitCount(ends & ~inside);
        }
        doubledQuotes = doubled != 0;
        quotedLineBreaks = hiddenBreaks != 0;
        return fields;
    }

    private void listSeparators(int words) {
        int[] list = separators;
        list[0] = -1;
        for (int word = 0, count = 1; word < words; word++) {
            count = RowMask.list(endBits[word], word * Long.SIZE, list, count, 10);
        }
    }

    private int listRecords(int words) {
        int[] list = firstFields;
        int count = 0;
        for (int word = 0, fields = 1; word < words; word++) {
            long ends = endBits[word];
            long breaks = breakBits[word] & ends;
            // The first break is noted without a branch, whether there is one or not.
            do {
                list[count + 1] = fields + Long.bitCount(ends & (Long.lowestOneBit(breaks) - 1));
                count += (int) ((breaks | -breaks) >>> 63);
                breaks &= breaks - 1;
            } while (breaks != 0);
            fields += Long.bitCount(ends);
        }
        return count;
    }

    private long findQuotedColumns(int words) {
        long columns = 0;
        for (int word = 0, fields = 0, record = 0; word < words; word++) {
            long ends = endBits[word];
            long breaks = breakBits[word] & ends;
            for (long opening = quoteBits[word]; opening != 0; opening &= opening - 1) {
                long before = Long.lowestOneBit(opening) - 1;
                columns |= 1L
                        << (fields
                                + Long.bitCount(ends & before)
                                - firstFields[record + Long.bitCount(breaks & before)]);
            }
            fields += Long.bitCount(ends);
            record += Long.bitCount(breaks);
        }
        return columns;
    }

    /** Each bit becomes the parity of the bits up to and including it. */
    private static long prefixParity(long bits) {
        bits ^= bits << 1;
        bits ^= bits << 2;
        bits ^= bits << 4;
        bits ^= bits << 8;
        bits ^= bits << 16;
        return bits ^ bits << 32;
    }

    /** Drops each quote that would open in the middle of a field, as in {@code 5" nail}. */
    private long withoutStrays(int at, long quotes, long ends, long inQuotes, long mayOpen) {
        long excused = 0;
        long stray;
        while ((stray = quotes & (prefixParity(quotes) ^ inQuotes) & ~((ends | quotes) << 1 | mayOpen | excused))
                != 0) {
            int before = at + Long.numberOfTrailingZeros(stray) - 1;
            while (before >= 0 && bytes[before] == ' ') {
                before--;
            }
            if (before < 0 || bytes[before] == delimiter || bytes[before] == '\n' || bytes[before] == '\r') {
                excused |= Long.lowestOneBit(stray);
            } else {
                quotes ^= Long.lowestOneBit(stray);
            }
        }
        return quotes;
    }

    private void checkEncoding(int length) {
        ByteBuffer text = ByteBuffer.wrap(bytes, 0, length);
        if (UTF_8.newDecoder().decode(text, CharBuffer.allocate(length), true).isError()) {
            throw new CsvFault(
                    windowStart + text.position(),
                    ": The text is not UTF-8. Set importOptions.encoding to the file's encoding, such as windows-1252 or utf-16.");
        }
    }

    int records() {
        return records;
    }

    int firstField(int record) {
        return firstFields[record];
    }

    int fields(int record) {
        return firstFields[record + 1] - firstFields[record];
    }

    boolean isSecondHalfOfCrLf(int record) {
        int start = start(firstFields[record]);
        return bytes[start] == '\n' && start > 0 && bytes[start - 1] == '\r';
    }

    boolean hasQuotedLineBreaks() {
        return quotedLineBreaks;
    }

    /** The position in the file of an index into the window. */
    long offsetOf(int index) {
        return windowStart + index;
    }

    int start(int field) {
        return separators[field] + 1;
    }

    /** Whether a field has nothing but blanks. */
    boolean isBlank(int field) {
        return Utf8.trimmedEnd(bytes, start(field), separators[field + 1]) == start(field);
    }

    /**
     * Points the vector at one column of some records, without quotes. Doubled quotes are undone in place, so a field
     * can be taken only once.
     */
    void column(int[] recordFields, int count, int column, boolean strip, TextVector into) {
        int[] bounds = separators;
        into.pointAt(bytes);
        for (int i = 0; i < count; i++) {
            int field = recordFields[i] + column;
            into.set(i, bounds[field] + 1, bounds[field + 1]);
        }
        if (strip || (quotedColumns >>> column & 1) != 0) {
            unquoteAll(count, column, strip, into);
        }
    }

    /** Negative for a blank and for a quote, which differ in one bit. */
    private static int isSpecial(byte first) {
        return (((first & 0xFF) | 2) ^ '"') - 1;
    }

    private void unquoteAll(int count, int column, boolean strip, TextVector cells) {
        if (unquoted.length < count) {
            unquoted = new int[count];
        }
        int found = 0;
        for (int i = 0; i < count; i++) {
            unquoted[found] = i;
            found += (isSpecial(bytes[cells.start(i)]) | (strip ? -1 : 0)) >>> 31;
        }
        for (int i = 0; i < found; i++) {
            unquote(cells.start(unquoted[i]), cells.end(unquoted[i]), column, strip, cells, unquoted[i]);
        }
    }

    private void unquote(int fieldStart, int fieldEnd, int column, boolean strip, TextVector into, int index) {
        int end = Utf8.trimmedEnd(bytes, fieldStart, fieldEnd);
        int start = Utf8.trimmedStart(bytes, fieldStart, end);
        if (start == end || bytes[start] != '"') {
            into.set(index, strip ? start : fieldStart, strip ? end : fieldEnd);
            return;
        }
        if (end - start < 2 || bytes[end - 1] != '"') {
            throw new CsvFault(
                    offsetOf(start),
                    ", column " + (column + 1)
                            + ": Text follows the closing quote. Quote the whole field, and double each quote inside it.");
        }
        into.set(index, start + 1, doubledQuotes ? undouble(start + 1, end - 1) : end - 1);
    }

    private int undouble(int start, int end) {
        int kept = start;
        for (int at = start; at < end; at++) {
            bytes[kept++] = bytes[at];
            if (bytes[at] == '"' && bytes[at + 1] == '"') {
                at++;
            }
        }
        return kept;
    }
}
