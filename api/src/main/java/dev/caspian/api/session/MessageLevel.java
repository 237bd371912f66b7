package dev.caspian.api.session;

/** The least important kind of log line that a caller wants. */
public enum MessageLevel {
    ALL,
    DEFAULT,
    NOTE,
    WARNING,
    ERROR,
    NONE
}
