package dev.caspian.engine.column;

/** What a numeric column's format makes of its values. */
public enum Temporal {
    NONE,
    DATE,
    TIME,
    DATETIME
}
