package dev.caspian.engine.column;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A chunk in the form in which a table keeps it. */
public sealed interface StoredChunk extends Serializable permits Chunk, CompressedChunk, IndexedChunk {
    enum Form {
        PLAIN,
        COMPRESSED,
        INDEXED
    }

    Form form();

    /** Its values, ready for the kernels. */
    Chunk open();

    /** The heap that it holds, without any dictionary. */
    long bytes();

    default @Nullable Dictionary dictionary() {
        return null;
    }

    /** The same codes with another handle to their dictionary. Only for a chunk that has one. */
    default StoredChunk withDictionary(Dictionary handle) {
        return this;
    }
}
