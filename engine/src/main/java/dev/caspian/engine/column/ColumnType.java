package dev.caspian.engine.column;

/** How a column's values are stored. Dates and times are doubles, marked only by their format. */
public enum ColumnType {
    DOUBLE,
    CHAR,
    VARCHAR;

    public boolean isNumeric() {
        return this == DOUBLE;
    }

    /** What CAS counts for a value, besides the text of a VARCHAR. */
    public int slotBytes() {
        return isNumeric() ? 8 : 16;
    }
}
