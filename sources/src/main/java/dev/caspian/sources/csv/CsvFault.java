package dev.caspian.sources.csv;

import java.io.Serial;

/** Something wrong at a place in the file. Lines are counted only when it is shown, by {@link CsvFile#explain}. */
final class CsvFault extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final long offset;

    CsvFault(long offset, String message) {
        super(message, null, false, false);
        this.offset = offset;
    }

    long offset() {
        return offset;
    }
}
