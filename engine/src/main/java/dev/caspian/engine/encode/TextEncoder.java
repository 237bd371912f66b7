package dev.caspian.engine.encode;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.hash.TextTable;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Encodes text as codes into the member's dictionary, until the column proves to be nearly unique. Each thread numbers
 * values in a table of its own, and takes the shared dictionary's lock only once a block.
 */
final class TextEncoder implements ColumnEncoder {
    private final SharedDictionary shared;
    private final PlainTexts.Builder plain = new PlainTexts.Builder();
    private @Nullable TextTable seen = new TextTable();
    private int[] sharedCodes = new int[0];
    private int[] codes = new int[0];
    private int size;

    TextEncoder(SharedDictionary shared) {
        this.shared = shared;
    }

    void add(TextVector values, int count) {
        TextTable table = seen;
        if (table == null) {
            plain.add(values, count);
            return;
        }
        if (size + count > codes.length) {
            codes = Arrays.copyOf(codes, Math.max(size + count, size * 2));
        }
        table.idsOf(values, count, codes, size);
        size += count;
    }

    /** A large chunk that is plain already is not tried for a dictionary again. */
    void add(Batch batch, int column) {
        if (size == 0 && batch.chunk(column) instanceof PlainTexts source && source.rows() >= Block.USUAL_ROWS / 2) {
            seen = null;
        }
        add(batch.texts(column), batch.size());
    }

    @Override
    public Chunk finishChunk() {
        TextTable table = seen;
        if (table != null) {
            int rows = size;
            size = 0;
            if (shared.welcomes(table.size() - sharedCodes.length, rows)) {
                return coded(table, rows);
            }
            PlainTexts.Builder values = table.values();
            for (int i = 0; i < rows; i++) {
                plain.add(values.data(), values.start(codes[i]), values.end(codes[i]));
            }
            seen = null;
        }
        PlainTexts chunk = plain.build();
        plain.clear();
        shared.noteLength(chunk.longest());
        return chunk;
    }

    private CodedTexts coded(TextTable table, int rows) {
        sharedCodes = shared.register(table.values(), sharedCodes);
        int highest = 0;
        for (int i = 0; i < rows; i++) {
            codes[i] = sharedCodes[codes[i]];
            highest = Math.max(highest, codes[i]);
        }
        return new CodedTexts(Codes.pack(codes, rows, highest), shared.handle());
    }
}
