package dev.caspian.api.access;

import dev.caspian.api.session.Caller;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the reader's identity into row filters, always as quoted text. */
public final class RowFilters {
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)(['\"])SUB::SAS\\.(Userid|IdentityGroups)\\1");

    /** An empty list cannot be written, and a blank would match the rows that have no value. */
    private static final String NO_GROUP = "'00'x";

    private RowFilters() {}

    static String anyOf(List<String> filters, Caller reader) {
        return filters.stream().map(filter -> "(" + fill(filter, reader) + ")").collect(Collectors.joining(" or "));
    }

    public static String fill(String filter, Caller reader) {
        String groups = reader.groups().isEmpty()
                ? NO_GROUP
                : reader.groups().stream().map(RowFilters::quoted).collect(Collectors.joining(", "));
        return PLACEHOLDER
                .matcher(filter)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(2).equalsIgnoreCase("Userid") ? quoted(reader.name()) : groups));
    }

    private static String quoted(String name) {
        return "'" + name.replace("'", "''") + "'";
    }
}
