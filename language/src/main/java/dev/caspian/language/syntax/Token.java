package dev.caspian.language.syntax;

/**
 * @param text a word or symbol as written, or the content of a quoted token
 * @param number the value of a number
 * @param offset where it starts in the source, from 0
 */
record Token(Kind kind, String text, double number, int offset) {
    enum Kind {
        NUMBER,
        STRING,
        WORD,
        /** A name in quotes, which is never a keyword. */
        QUOTED_NAME,
        SYMBOL,
        END
    }

    /** Whether it is this symbol, or this word in any letter case. */
    boolean is(String spelling) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equalsIgnoreCase(spelling);
    }
}
