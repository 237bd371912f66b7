package dev.caspian.engine.column;

/** The immutable values of one column in one block. Readers share its arrays and never write to them. */
public sealed interface Chunk extends StoredChunk permits NumberChunk, TextChunk {
    /** A chunk in which every value is missing. */
    static Chunk missing(ColumnType type, int rows) {
        return type.isNumeric()
                ? new ScaledNumbers(Codes.pack(new int[rows], rows, 0), 0, 1, 0)
                : new PlainTexts(new byte[Utf8.PADDING], new int[rows + 1]);
    }

    int rows();

    /** A new chunk of the given rows, in the given order and in the same encoding. */
    Chunk take(int[] rows);

    @Override
    default Form form() {
        return Form.PLAIN;
    }

    @Override
    default Chunk open() {
        return this;
    }
}
