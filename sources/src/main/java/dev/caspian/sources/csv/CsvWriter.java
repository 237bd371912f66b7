package dev.caspian.sources.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.ScaledNumbers;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.sources.format.Export;
import dev.caspian.sources.format.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes UTF-8 CSV that reads back as it was: numbers in full, and dates and times in ISO 8601.
 *
 * @param forSpreadsheets whether text that a spreadsheet would run as a formula gets an apostrophe before it
 * @param marksEmptyRows whether a row without any value gets a NaN, as our own reader would skip it otherwise
 */
public record CsvWriter(char delimiter, boolean forSpreadsheets, boolean marksEmptyRows) implements FileWriter {
    @Override
    public void write(Export table, OutputStream out) throws IOException {
        Lane header = new Lane(table, out);
        header.encode(Block.of(table.columns().stream()
                .map(column -> PlainTexts.of(List.of(column.name())))
                .toList()));
        header.write();
        table.stream(() -> new Lane(table, out));
    }

    /** Writes the fields column by column, each distinct code once, and then joins them into rows. */
    private final class Lane implements Export.Lane {
        /** The cells that are joined at a time, so that they stay in the cache. */
        private static final int CELLS = 8192;

        private final Export table;
        private final OutputStream out;
        private final CsvFields writer = new CsvFields(CsvWriter.this);
        private final Map<UUID, Dictionary> writtenDictionaries = new HashMap<>();
        private final Batch batch = new Batch();
        private final int step;
        private final TextVector[] fields;
        private byte[] bytes = new byte[0];
        private int size;

        Lane(Export table, OutputStream out) {
            this.table = table;
            this.out = out;
            step = Math.clamp(CELLS / table.columns().size(), 1, Batch.SIZE);
            fields = Stream.generate(() -> new TextVector(step))
                    .limit(table.columns().size())
                    .toArray(TextVector[]::new);
        }

        @Override
        public void encode(Block block) {
            // Only the previous block's are kept, as a table that grew by appends has dictionaries without end.
            writtenDictionaries
                    .keySet()
                    .retainAll(block.stored().stream()
                            .map(StoredChunk::dictionary)
                            .filter(Objects::nonNull)
                            .map(Dictionary::id)
                            .collect(Collectors.toSet()));
            Block written = Block.of(IntStream.range(0, fields.length)
                    .mapToObj(column ->
                            fields(block.chunk(column), table.temporals().get(column)))
                    .toList());
            for (int from = 0; from < block.rows(); from += step) {
                batch.forRange(written, from, Math.min(block.rows(), from + step), this::join);
            }
        }

        private TextChunk fields(Chunk chunk, Temporal temporal) {
            return switch (chunk) {
                case ScaledNumbers numbers
                when numbers.highestCode() < numbers.rows() ->
                    new CodedTexts(
                            numbers.codes(),
                            new Dictionary(writer.numbers(
                                    PlainNumbers.of(numbers.highestCode() + 1, numbers::valueOf),
                                    numbers.divisor(),
                                    temporal)));
                case ScaledNumbers numbers -> writer.numbers(numbers, numbers.divisor(), temporal);
                case PlainNumbers numbers -> writer.numbers(numbers, 1, temporal);
                case CodedTexts texts
                when texts.entries().rows() / 8 < texts.rows() ->
                    new CodedTexts(
                            texts.codes(),
                            writtenDictionaries.computeIfAbsent(
                                    texts.dictionary().id(), _ -> new Dictionary(writer.texts(texts.entries()))));
                case TextChunk texts -> writer.texts(texts.plain());
            };
        }

        private void join(Batch rows) {
            long needed = size + Utf8.PADDING + (fields.length + 3L) * rows.size();
            for (int column = 0; column < fields.length; column++) {
                needed += rows.texts(column, fields[column]).bytes(rows.size());
            }
            if (needed > bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.toIntExact(needed + needed / 2));
            }
            byte[] text = bytes;
            int at = size;
            for (int row = 0; row < rows.size(); row++) {
                int start = at;
                for (TextVector column : fields) {
                    int length = column.end(row) - column.start(row);
                    Utf8.copy(column.data(), column.start(row), text, at, length);
                    at += length;
                    text[at++] = (byte) delimiter;
                }
                at = at - start == fields.length ? markEmptyRow(start) : at;
                text[at - 1] = '\n';
            }
            size = at;
        }

        /** Returns where the row now ends. A blank line would be no row to any reader. */
        private int markEmptyRow(int start) {
            int marked = !marksEmptyRows
                    ? -1
                    : IntStream.range(0, fields.length)
                            .filter(column -> table.columns().get(column).type().isNumeric())
                            .boxed()
                            .min(Comparator.comparing(
                                    column -> table.temporals().get(column)))
                            .orElse(-1);
            byte[] row = IntStream.range(0, fields.length)
                    .mapToObj(column -> (column == marked ? "NaN" : fields.length == 1 ? "\"\"" : "") + delimiter)
                    .collect(Collectors.joining())
                    .getBytes(UTF_8);
            System.arraycopy(row, 0, bytes, start, row.length);
            return start + row.length;
        }

        @Override
        public void write() throws IOException {
            out.write(bytes, 0, size);
            size = 0;
        }
    }
}
