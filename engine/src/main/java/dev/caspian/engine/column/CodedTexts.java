package dev.caspian.engine.column;

/** Text as codes into a dictionary. The blocks of one column may use several dictionaries. */
public record CodedTexts(Codes codes, Dictionary dictionary) implements TextChunk {
    /** The given rows of distinct values, with no copy of their text. */
    public static CodedTexts of(PlainTexts distinctValues, int[] rows) {
        return new CodedTexts(Codes.pack(rows, rows.length, distinctValues.rows()), new Dictionary(distinctValues));
    }

    @Override
    public int rows() {
        return codes.rows();
    }

    @Override
    public long bytes() {
        return codes.bytes();
    }

    @Override
    public PlainTexts entries() {
        return dictionary.values();
    }

    @Override
    public int entryOf(int row) {
        return codes.get(row);
    }

    @Override
    public CodedTexts take(int[] rows) {
        return new CodedTexts(codes.take(rows), dictionary);
    }

    @Override
    public StoredChunk withDictionary(Dictionary handle) {
        return new CodedTexts(codes, handle);
    }
}
