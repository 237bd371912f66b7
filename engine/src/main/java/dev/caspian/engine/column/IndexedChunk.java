package dev.caspian.engine.column;

import org.jspecify.annotations.Nullable;

/** @param ascending the chunk's row numbers in the order of their values, with text by byte */
public record IndexedChunk(Chunk open, Codes ascending) implements StoredChunk {
    @Override
    public Form form() {
        return Form.INDEXED;
    }

    @Override
    public long bytes() {
        return open.bytes() + ascending.bytes();
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return open.dictionary();
    }

    @Override
    public StoredChunk withDictionary(Dictionary handle) {
        return new IndexedChunk(open.withDictionary(handle).open(), ascending);
    }
}
