package dev.caspian.engine.column;

import java.io.Serializable;

/** The immutable values of one column in one block. Readers share its arrays and never write to them. */
public sealed interface Chunk extends Serializable permits NumberChunk, TextChunk {
    int rows();

    /** The heap that it holds, without any dictionary. */
    long bytes();

    /** A new chunk of the given rows, in the given order. */
    Chunk take(int[] rows);
}
