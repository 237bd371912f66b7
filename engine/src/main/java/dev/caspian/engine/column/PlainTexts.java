package dev.caspian.engine.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.error.ErrorCode;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Values end to end, as in Arrow: value i runs from {@code offsets[i]} to {@code offsets[i + 1]}. */
public record PlainTexts(byte[] data, int[] offsets) implements TextChunk {
    public static PlainTexts of(int rows, IntFunction<String> valueOfRow) {
        Builder builder = new Builder();
        for (int row = 0; row < rows; row++) {
            builder.add(valueOfRow.apply(row));
        }
        return builder.build();
    }

    public static PlainTexts of(List<String> values) {
        return of(values.size(), values::get);
    }

    @Override
    public int rows() {
        return offsets.length - 1;
    }

    @Override
    public long bytes() {
        return data.length + (long) offsets.length * Integer.BYTES;
    }

    public int start(int row) {
        return offsets[row];
    }

    public int end(int row) {
        return offsets[row + 1];
    }

    public int trimmedEnd(int row) {
        return Utf8.trimmedEnd(data, start(row), end(row));
    }

    /** The bytes in the longest value. */
    public int longest() {
        int longest = 0;
        for (int row = 0; row < rows(); row++) {
            longest = Math.max(longest, offsets[row + 1] - offsets[row]);
        }
        return longest;
    }

    @Override
    public PlainTexts entries() {
        return this;
    }

    @Override
    public int entryOf(int row) {
        return row;
    }

    @Override
    public PlainTexts take(int[] rows) {
        Builder builder = new Builder();
        for (int row : rows) {
            builder.add(data, start(row), end(row));
        }
        return builder.build();
    }

    /** Grows a chunk value by value. */
    public static final class Builder implements Serializable {
        @Serial
        private static final long serialVersionUID = 1;

        private static final int MOST_BYTES = Integer.MAX_VALUE - 64;

        private byte[] data = new byte[64];
        private int[] offsets = new int[8];
        private int size;

        /** The source must be padded as {@link Utf8} describes. */
        public void add(byte[] source, int start, int end) {
            int at = reserve(end - start);
            Utf8.copy(source, start, data, at, end - start);
        }

        public void add(String value) {
            byte[] encoded = value.getBytes(UTF_8);
            int at = reserve(encoded.length);
            System.arraycopy(encoded, 0, data, at, encoded.length);
        }

        public void add(TextVector values, int count) {
            for (int i = 0; i < count; i++) {
                add(values.data(), values.start(i), values.end(i));
            }
        }

        public void add(TextChunk texts, int row) {
            PlainTexts entries = texts.entries();
            int entry = texts.entryOf(row);
            add(entries.data, entries.start(entry), entries.end(entry));
        }

        public void addAll(Builder other) {
            for (int i = 0; i < other.size; i++) {
                add(other.data, other.start(i), other.end(i));
            }
        }

        private int reserve(int length) {
            int at = offsets[size];
            if (length > data.length - Utf8.PADDING - at) {
                growData((long) at + length + Utf8.PADDING);
            }
            if (size + 1 == offsets.length) {
                offsets = Arrays.copyOf(offsets, offsets.length * 2);
            }
            offsets[++size] = at + length;
            return at;
        }

        private void growData(long needed) {
            if (needed > MOST_BYTES) {
                throw ErrorCode.LIMIT_EXCEEDED.error(
                        "More than 2 GB of one column's text would be held in one place. Select fewer rows.");
            }
            data = Arrays.copyOf(data, Math.clamp(data.length * 2L, (int) needed, MOST_BYTES));
        }

        public int size() {
            return size;
        }

        /** The bytes added so far. The array is replaced as the builder grows. */
        public byte[] data() {
            return data;
        }

        public int start(int row) {
            return offsets[row];
        }

        public int end(int row) {
            return offsets[row + 1];
        }

        public void clear() {
            size = 0;
        }

        public PlainTexts build() {
            return new PlainTexts(Arrays.copyOf(data, offsets[size] + Utf8.PADDING), Arrays.copyOf(offsets, size + 1));
        }
    }
}
