package dev.caspian.engine.column;

import java.util.stream.IntStream;

/** A chunk of UTF-8 text in any encoding. A blank value is the missing one. */
public sealed interface TextChunk extends Chunk permits PlainTexts, CodedTexts {
    /** Where the values are kept: the chunk itself, or its dictionary. */
    PlainTexts entries();

    /** Which of the {@link #entries} a row holds. */
    int entryOf(int row);

    /** The values end to end. */
    default PlainTexts plain() {
        return this instanceof PlainTexts already
                ? already
                : entries().take(IntStream.range(0, rows()).map(this::entryOf).toArray());
    }

    default String get(int row) {
        PlainTexts entries = entries();
        int entry = entryOf(row);
        return Utf8.string(entries.data(), entries.start(entry), entries.end(entry));
    }

    @Override
    TextChunk take(int[] rows);

    /** In bytes. */
    default int length(int row) {
        int entry = entryOf(row);
        return entries().end(entry) - entries().start(entry);
    }
}
