package dev.caspian.engine.error;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Pieces of helpful error messages. */
public final class Hints {
    private static final int LONGEST_QUOTE = 80;
    private static final int MOST_LISTED = 20;

    private Hints() {}

    /** A sentence, with a leading blank, that offers the nearest known name, or else lists what is known. */
    public static String suggest(String given, Collection<String> known) {
        String wanted = shorten(given).toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(wanted, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .min(Comparator.comparingInt(distance))
                .filter(name -> distance.applyAsInt(name) <= Math.max(2, wanted.length() / 3))
                .map(name -> " Did you mean '" + name + "'?")
                .orElseGet(() -> list(known));
    }

    private static String list(Collection<String> known) {
        if (known.isEmpty()) {
            return "";
        }
        String first = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return " Choose from: " + first + (known.size() > MOST_LISTED ? ", ..." : ".");
    }

    /** The user's text on one line, and short enough to quote. */
    public static String shorten(String text) {
        String head = text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
        return head.replaceAll("\\p{Cntrl}", " ");
    }
}
