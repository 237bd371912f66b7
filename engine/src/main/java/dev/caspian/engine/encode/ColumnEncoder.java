package dev.caspian.engine.encode;

import dev.caspian.engine.column.Chunk;

/** Collects one column's values for a block. Used by one thread, block after block. */
sealed interface ColumnEncoder permits NumberEncoder, TextEncoder {
    /** Encodes what was added since the last call. */
    Chunk finishChunk();
}
