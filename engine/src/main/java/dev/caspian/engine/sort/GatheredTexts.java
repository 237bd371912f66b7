package dev.caspian.engine.sort;

import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.scan.Batch;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text column that grows batch by batch. It stays codes for as long as all of them are of one dictionary. */
final class GatheredTexts implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private final PlainTexts.Builder plain = new PlainTexts.Builder();
    private @Nullable Dictionary dictionary;
    private int[] codes = new int[0];
    private int size;

    void add(Batch batch, int column) {
        if (plain.size() == 0
                && batch.chunk(column) instanceof CodedTexts coded
                && (dictionary == null || dictionary == coded.dictionary())) {
            dictionary = coded.dictionary();
            if (size + batch.size() > codes.length) {
                codes = Arrays.copyOf(codes, Math.max(size + batch.size(), 2 * size));
            }
            System.arraycopy(batch.codes(coded.codes()), 0, codes, size, batch.size());
            size += batch.size();
        } else {
            decode();
            plain.add(batch.texts(column), batch.size());
        }
    }

    private void decode() {
        if (dictionary != null) {
            TextChunk coded = build();
            IntStream.range(0, size).forEach(row -> plain.add(coded, row));
            dictionary = null;
            codes = new int[0];
        }
    }

    TextChunk build() {
        return dictionary == null
                ? plain.build()
                : new CodedTexts(Codes.pack(codes, size, dictionary.values().rows()), dictionary);
    }

    /** A dictionary may be far larger than the rows that use it. */
    @Serial
    private void writeObject(ObjectOutputStream out) throws IOException {
        decode();
        out.defaultWriteObject();
    }
}
