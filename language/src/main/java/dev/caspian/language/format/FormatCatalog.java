package dev.caspian.language.format;

import static java.util.Objects.requireNonNull;

import dev.caspian.engine.column.SasTime;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The formats by name. */
final class FormatCatalog {
    /** Writes a value that is not missing. Null, or text that is too long, prints as asterisks. */
    interface NumberWriter {
        @Nullable
        String write(double value, int width, int decimals);
    }

    record Numeric(int defaultWidth, Temporal temporal, NumberWriter writer) {}

    private static final Map<String, Numeric> NUMERIC = new HashMap<>();
    private static final Map<String, UnaryOperator<String>> TEXT = Map.of(
            "$", text -> text,
            "$F", text -> text,
            "$CHAR", text -> text,
            "$UPCASE", text -> text.toUpperCase(Locale.ROOT));

    static {
        number("BEST", 12, (value, width, _) -> NumberFormats.best(value, width));
        number("", 12, NumberFormats::fixed);
        number("F", 12, NumberFormats::fixed);
        number("Z", 1, NumberFormats::zeroPadded);
        number("COMMA", 6, NumberFormats.grouped("", false));
        number("COMMAX", 6, NumberFormats.grouped("", true));
        number("DOLLAR", 6, NumberFormats.grouped("$", false));
        number("DOLLARX", 6, NumberFormats.grouped("$", true));
        number("PERCENT", 6, NumberFormats::percent);

        date("DATE", 7, DateFormats::date);
        date("E8601DA", 10, (date, _) -> date.toString());
        date("MONYY", 5, DateFormats::monthAndYear);
        date("YYMON", 7, DateFormats::yearAndMonth);
        date("YEAR", 4, (date, width) -> DateFormats.year(date, width >= 4));
        date("QTR", 1, (date, _) -> String.valueOf(DateFormats.quarter(date)));
        date("YYQ", 6, (date, width) -> DateFormats.year(date, width >= 6) + "Q" + DateFormats.quarter(date));
        date("MONTH", 2, (date, _) -> String.valueOf(date.getMonthValue()));
        date("DAY", 2, (date, _) -> String.valueOf(date.getDayOfMonth()));
        date("WEEKDAY", 1, (date, _) -> String.valueOf(date.getDayOfWeek().getValue() % 7 + 1));
        date("MONNAME", 9, (date, width) -> DateFormats.name(date.getMonth(), width));
        date("DOWNAME", 9, (date, width) -> DateFormats.name(date.getDayOfWeek(), width));
        for (String order : List.of("YYMMDD", "MMDDYY", "DDMMYY")) {
            Map.of("", order.startsWith("Y") ? "-" : "/", "B", " ", "C", ":", "D", "-", "N", "", "P", ".", "S", "/")
                    .forEach((suffix, separator) -> date(
                            order + suffix, 8, (date, width) -> DateFormats.digits(date, order, separator, width)));
        }
        NUMERIC.put("TIME", new Numeric(8, Temporal.TIME, DateFormats::time));
        NUMERIC.put("DATETIME", new Numeric(16, Temporal.DATETIME, DateFormats::dateTime));
        NUMERIC.put("E8601DT", new Numeric(19, Temporal.DATETIME, DateFormats::isoDateTime));
    }

    private FormatCatalog() {}

    private static void number(String name, int defaultWidth, NumberWriter writer) {
        NUMERIC.put(name, new Numeric(defaultWidth, Temporal.NONE, writer));
    }

    private static void date(String name, int defaultWidth, BiFunction<LocalDate, Integer, String> writer) {
        NUMERIC.put(name, new Numeric(defaultWidth, Temporal.DATE, (value, width, _) -> {
            LocalDate date = SasTime.date(value);
            return date == null ? null : writer.apply(date, width);
        }));
    }

    static void check(Format format) {
        Set<String> names = format.isForText() ? TEXT.keySet() : NUMERIC.keySet();
        if (!names.contains(format.name())) {
            throw ErrorCode.NOT_IMPLEMENTED.error(
                    "The format %s is not known.%s",
                    format.name(), Hints.suggest(format.name(), new TreeSet<>(names).tailSet("$")));
        }
    }

    static Numeric numeric(String name) {
        return requireNonNull(NUMERIC.get(name));
    }

    static UnaryOperator<String> text(String name) {
        return requireNonNull(TEXT.get(name));
    }
}
