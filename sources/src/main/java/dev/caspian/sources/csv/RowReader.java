package dev.caspian.sources.csv;

import dev.caspian.engine.column.TextVector;

/** The data rows in a range of the file, a batch at a time, each checked to have every column. */
final class RowReader {
    /** Few enough rows that their bytes stay in the cache while one column after another is read. */
    static final int BATCH = 512;

    private final RecordScanner scanner;
    private final CsvLayout layout;
    private final boolean keepEmptyRows;
    private final int[] firstFields = new int[BATCH];
    private final TextVector cells = new TextVector(BATCH);
    private long limit;
    private int record;
    private int records;
    private int count;
    private long emptyRows;

    RowReader(CsvFile file, CsvLayout layout, boolean keepEmptyRows) {
        this.scanner = new RecordScanner(file, layout.delimiter());
        this.layout = layout;
        this.keepEmptyRows = keepEmptyRows;
    }

    /** Reads from the start of a record, up to the last record that starts before the limit. */
    void open(long start, long rangeLimit) {
        scanner.seek(start);
        limit = rangeLimit;
        record = 0;
        records = 0;
        emptyRows = 0;
    }

    /** Moves to the next rows, and returns how many they are: 0 at the end. */
    int next() {
        int width = layout.names().size();
        count = 0;
        while (count == 0) {
            if (record == records) {
                if (!scanner.next(limit)) {
                    return 0;
                }
                record = 0;
                records = scanner.records();
            }
            for (; record < records && count < BATCH; record++) {
                int first = scanner.firstField(record);
                if ((scanner.fields(record) == width && !scanner.isBlank(first))
                        || isRow(first, scanner.fields(record), width)) {
                    firstFields[count++] = first;
                }
            }
        }
        return count;
    }

    private boolean isRow(int first, int fields, int width) {
        int filled = fields;
        while (filled > 0 && scanner.isBlank(first + filled - 1)) {
            filled--;
        }
        if (filled == 0 && (fields == 1 || fields < width || !keepEmptyRows)) {
            emptyRows += fields > 1 ? 1 : 0;
            return false;
        }
        if (fields < width || filled > width) {
            String cure = fields < width
                    ? "Add the missing delimiters, or check importOptions.delimiter."
                    : "Put quotes around a value that holds the delimiter, or check importOptions.delimiter.";
            throw new CsvFault(
                    scanner.offsetOf(scanner.start(first)),
                    ", column " + (Math.min(fields, width) + 1) + ": The row has " + fields
                            + (fields == 1 ? " field" : " fields") + ", but the first row has " + width + ". " + cure);
        }
        return true;
    }

    /** The cells of the current rows in one column. Each column can be taken once. */
    TextVector column(int column) {
        scanner.column(firstFields, count, column, layout.strip(), cells);
        return cells;
    }

    /** The position in the file of a cell of the column last taken. */
    long offsetOf(int index) {
        return scanner.offsetOf(cells.start(index));
    }

    long position() {
        return scanner.position();
    }

    long emptyRows() {
        return emptyRows;
    }

    boolean hasQuotedLineBreaks() {
        return scanner.hasQuotedLineBreaks();
    }
}
