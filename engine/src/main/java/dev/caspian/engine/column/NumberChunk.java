package dev.caspian.engine.column;

/** A chunk of doubles in any encoding. */
public sealed interface NumberChunk extends Chunk permits PlainNumbers, ScaledNumbers {
    double get(int row);

    /** Decodes consecutive rows. {@code into} has a padded length. */
    void decode(int from, int count, double[] into);

    /** Decodes the rows {@code rows[from]} to {@code rows[from + count - 1]}. */
    void gather(int[] rows, int from, int count, double[] into);

    /**
     * Clears the bit of each row that is not between the bounds, inclusive. A missing value counts as minus infinity.
     */
    void keepBetween(double low, double high, long[] mask);

    @Override
    NumberChunk take(int[] rows);
}
