package dev.caspian.language.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.column.Missing;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits SAS text into tokens. */
final class Lexer {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\u00A0]+|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?");
    private static final Pattern MISSING = Pattern.compile("\\.(?:[A-Za-z_](?!\\w))?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern SUFFIX = Pattern.compile("(?i)(?:dt|[dtnx])(?!\\w)");
    private static final Pattern SYMBOL =
            Pattern.compile("\\*\\*|\\|\\||!!|[\\^~¬!<>]=|=[<>*]|<>|><|[-+*/=<>&|!^~¬?(),:;]");

    private final String source;
    private int at;

    private Lexer(String source) {
        this.source = source;
    }

    static List<Token> tokens(String source) {
        Lexer lexer = new Lexer(source);
        List<Token> tokens = new ArrayList<>();
        while (lexer.at < source.length()) {
            if (lexer.match(BLANKS) == null) {
                tokens.add(lexer.next());
            }
        }
        tokens.add(new Token(Token.Kind.END, "", 0, source.length()));
        return tokens;
    }

    private Token next() {
        int start = at;
        char first = source.charAt(at);
        if (first == '\'' || first == '"') {
            return quoted(first);
        }
        if (source.startsWith("/*", at)) {
            throw error(source, start, "This comment is never closed. End it with */.");
        }
        String text;
        if ((text = match(NUMBER)) != null) {
            if (Double.isInfinite(Double.parseDouble(text))) {
                throw error(source, start, "This number is too large.");
            }
            return new Token(Token.Kind.NUMBER, text, Double.parseDouble(text), start);
        }
        if ((text = match(MISSING)) != null) {
            return new Token(
                    Token.Kind.NUMBER,
                    text,
                    text.length() == 1 ? Missing.VALUE : Missing.special(text.charAt(1)),
                    start);
        }
        if ((text = match(WORD)) != null) {
            return new Token(Token.Kind.WORD, text, 0, start);
        }
        if ((text = match(SYMBOL)) != null) {
            return new Token(Token.Kind.SYMBOL, text, 0, start);
        }
        String advice = "‘’“”".indexOf(first) >= 0 ? " Use straight quotes." : "";
        throw error(
                source,
                start,
                "The character " + Character.toString(source.codePointAt(at)) + " has no meaning here." + advice);
    }

    private Token quoted(char quote) {
        int start = at;
        do {
            at = source.indexOf(quote, at + 1) + 1;
            if (at == 0) {
                throw error(source, start, "The string that starts here is never closed. End it with " + quote + ".");
            }
        } while (at < source.length() && source.charAt(at) == quote);
        String text = source.substring(start + 1, at - 1).replace("" + quote + quote, "" + quote);
        String suffix = requireNonNullElse(match(SUFFIX), "").toLowerCase(Locale.ROOT);
        return switch (suffix) {
            case "" -> new Token(Token.Kind.STRING, text.isEmpty() ? " " : text, 0, start);
            case "n" -> new Token(Token.Kind.QUOTED_NAME, text, 0, start);
            case "x" -> hexadecimal(text, start);
            case "d" -> temporal(text, TimeLiterals.date(text), "'05jan2021'd", start);
            case "t" -> temporal(text, TimeLiterals.time(text), "'9:25:00't", start);
            default -> temporal(text, TimeLiterals.dateTime(text), "'05jan2021:9:25:00'dt", start);
        };
    }

    private Token hexadecimal(String digits, int start) {
        try {
            return new Token(Token.Kind.STRING, new String(HexFormat.of().parseHex(digits), UTF_8), 0, start);
        } catch (IllegalArgumentException e) {
            throw error(source, start, "This is not a hexadecimal string. Write pairs of digits, as in '0D0A'x.");
        }
    }

    private Token temporal(String text, double value, String example, int start) {
        if (Missing.is(value)) {
            throw error(
                    source,
                    start,
                    "'" + Hints.shorten(text) + "' is not a valid date or time. Write it as in " + example + ".");
        }
        return new Token(Token.Kind.NUMBER, text, value, start);
    }

    private @Nullable String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(at, source.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    static CaspianException error(String source, int offset, String message) {
        long line = 1
                + source.chars()
                        .limit(offset)
                        .filter(character -> character == '\n')
                        .count();
        int column = offset - source.lastIndexOf('\n', offset - 1);
        return ErrorCode.BAD_EXPRESSION.error("Line %d, column %d: %s", line, column, message);
    }
}
