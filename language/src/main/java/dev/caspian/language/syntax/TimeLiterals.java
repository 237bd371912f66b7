package dev.caspian.language.syntax;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.SasTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of date, time and datetime literals. One that is not valid is missing. */
final class TimeLiterals {
    private static final Pattern DATE = Pattern.compile("(\\d{1,2})[- ]?([A-Za-z]{3})[- ]?(\\d{4}|\\d{2})");
    private static final Pattern TIME =
            Pattern.compile("(?i)(\\d{1,4}):([0-5]?\\d)(?::([0-5]?\\d(?:\\.\\d+)?))? ?(AM|PM)?");
    private static final Pattern DATE_TIME = Pattern.compile("(" + DATE.pattern() + ")[: ](.+)");

    private TimeLiterals() {}

    static double date(String text) {
        Matcher parts = DATE.matcher(text.strip());
        if (!parts.matches()) {
            return Missing.VALUE;
        }
        int year = Integer.parseInt(parts.group(3));
        return SasTime.days(
                parts.group(3).length() == 2 ? SasTime.fullYear(year) : year,
                SasTime.month(parts.group(2)),
                Integer.parseInt(parts.group(1)));
    }

    static double time(String text) {
        Matcher parts = TIME.matcher(text.strip());
        if (!parts.matches()) {
            return Missing.VALUE;
        }
        int hour = Integer.parseInt(parts.group(1));
        if (parts.group(4) != null) {
            hour = hour % 12 + (parts.group(4).equalsIgnoreCase("PM") ? 12 : 0);
        }
        return hour * 3600
                + Integer.parseInt(parts.group(2)) * 60
                + Double.parseDouble(requireNonNullElse(parts.group(3), "0"));
    }

    static double dateTime(String text) {
        Matcher parts = DATE_TIME.matcher(text.strip());
        return parts.matches() ? date(parts.group(1)) * SasTime.SECONDS_PER_DAY + time(parts.group(5)) : Missing.VALUE;
    }
}
