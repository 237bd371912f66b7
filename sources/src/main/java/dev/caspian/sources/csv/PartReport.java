package dev.caspian.sources.csv;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one part met.
 *
 * @param start where its first record starts
 * @param end where the record after its last one starts
 * @param changedGuesses by column, for those in which it learned something
 */
record PartReport(
        long start,
        long end,
        long emptyRows,
        Map<Integer, TypeGuess> changedGuesses,
        @Nullable CsvFault fault) implements Serializable {}
