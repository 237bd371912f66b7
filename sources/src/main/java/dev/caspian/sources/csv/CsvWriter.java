package dev.caspian.sources.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.ScaledNumbers;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.scan.Block;
import dev.caspian.sources.format.Export;
import dev.caspian.sources.format.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Writes UTF-8 CSV that reads back as it was: numbers in full, and dates and times in ISO 8601.
 *
 * @param forSpreadsheets whether text that a spreadsheet would run as a formula gets an apostrophe before it
 */
public record CsvWriter(char delimiter, boolean forSpreadsheets) implements FileWriter {
    @Override
    public void write(Export table, OutputStream out) throws IOException {
        CsvText header = new CsvText(this);
        for (Column column : table.columns()) {
            byte[] name = column.name().getBytes(UTF_8);
            header.text(Arrays.copyOf(name, name.length + Utf8.PADDING), 0, name.length);
            header.endField();
        }
        header.endRow();
        header.writeTo(out);
        table.stream(() -> new Export.Lane() {
            private final CsvText text = new CsvText(CsvWriter.this);

            @Override
            public void encode(Block block) {
                rows(block.chunks().toArray(Chunk[]::new), table.temporals().toArray(Temporal[]::new), text);
            }

            @Override
            public void write() throws IOException {
                text.writeTo(out);
            }
        });
    }

    private static void rows(Chunk[] chunks, Temporal[] temporals, CsvText out) {
        for (int row = 0; row < chunks[0].rows(); row++) {
            int start = out.size();
            for (int column = 0; column < chunks.length; column++) {
                switch (chunks[column]) {
                    case ScaledNumbers numbers -> out.number(numbers.get(row), numbers.divisor(), temporals[column]);
                    case PlainNumbers numbers -> out.number(numbers.get(row), 1, temporals[column]);
                    case TextChunk texts -> {
                        PlainTexts entries = texts.entries();
                        int entry = texts.entryOf(row);
                        out.text(entries.data(), entries.start(entry), entries.end(entry));
                    }
                }
                out.endField();
            }
            // A reader skips a row with nothing in it.
            if (out.size() - start == chunks.length) {
                out.truncate(start);
                for (Chunk chunk : chunks) {
                    out.ascii(chunk instanceof NumberChunk ? "." : "\"\"");
                    out.endField();
                }
            }
            out.endRow();
        }
    }
}
