package dev.caspian.language.format;

import dev.caspian.engine.column.SasTime;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Formats for dates and times. Each shows as many fields as its width has room for. */
final class DateFormats {
    private DateFormats() {}

    static String date(LocalDate date, int width) {
        String separator = width >= 11 ? "-" : "";
        return two(date.getDayOfMonth())
                + separator
                + month(date)
                + separator
                + (width >= 7 ? year(date, width >= 9) : "");
    }

    static String monthAndYear(LocalDate date, int width) {
        return month(date) + year(date, width >= 7);
    }

    static String yearAndMonth(LocalDate date, int width) {
        return year(date, width >= 7) + month(date);
    }

    static String year(LocalDate date, boolean withCentury) {
        return withCentury ? String.valueOf(date.getYear()) : two(date.getYear() % 100);
    }

    static int quarter(LocalDate date) {
        return (date.getMonthValue() + 2) / 3;
    }

    /** A name is cut, not abbreviated. */
    static String name(Enum<?> monthOrDay, int width) {
        String name = monthOrDay.name();
        return name.charAt(0)
                + name.substring(1, Math.min(width, name.length())).toLowerCase(Locale.ROOT);
    }

    /** @param order such as {@code MMDDYY} */
    static String digits(LocalDate date, String order, String separator, int width) {
        boolean withCentury = width >= 8 + 2 * separator.length();
        int count = Math.clamp(width / 2, 1, 3);
        List<String> fields = new ArrayList<>();
        for (int field = 0; field < count; field++) {
            fields.add(
                    switch (order.charAt(2 * field)) {
                        case 'Y' -> year(date, withCentury);
                        case 'M' -> two(date.getMonthValue());
                        default -> two(date.getDayOfMonth());
                    });
        }
        return String.join(width >= 3 * count - 1 ? separator : "", fields);
    }

    static @Nullable String time(double seconds, int width, int decimals) {
        if (Math.abs(seconds) > Integer.MAX_VALUE) {
            return null;
        }
        String clock = clock(round(Math.abs(seconds), decimals));
        return cut((seconds < 0 ? "-" : "") + (clock.startsWith("0") ? clock.substring(1) : clock), width);
    }

    static @Nullable String dateTime(double seconds, int width, int decimals) {
        boolean withCentury = width - (decimals > 0 ? decimals + 1 : 0) >= 19 || width == 9;
        return stamp(seconds, width, decimals, date -> date(date, withCentury ? 9 : 7) + ":");
    }

    static @Nullable String isoDateTime(double seconds, int width, int decimals) {
        return stamp(seconds, width, decimals, date -> date + "T");
    }

    private static @Nullable String stamp(double seconds, int width, int decimals, Function<LocalDate, String> day) {
        BigDecimal rounded = round(seconds, decimals);
        double days = Math.floor(rounded.doubleValue() / SasTime.SECONDS_PER_DAY);
        LocalDate date = SasTime.date(days);
        if (date == null) {
            return null;
        }
        return cut(
                day.apply(date) + clock(rounded.subtract(BigDecimal.valueOf(((long) days) * SasTime.SECONDS_PER_DAY))),
                width);
    }

    private static BigDecimal round(double seconds, int decimals) {
        return BigDecimal.valueOf(seconds).setScale(decimals, RoundingMode.HALF_UP);
    }

    private static String clock(BigDecimal seconds) {
        int whole = seconds.intValue();
        String fraction = seconds.remainder(BigDecimal.ONE)
                .setScale(seconds.scale())
                .toPlainString()
                .substring(1);
        return two(whole / 3600) + ":" + two(whole / 60 % 60) + ":" + two(whole % 60) + fraction;
    }

    /** Drops fields from the right until the text fits. */
    private static String cut(String text, int width) {
        int end = text.length();
        while (end > width) {
            int separator = Math.max(text.lastIndexOf(':', end - 1), text.lastIndexOf('.', end - 1));
            if (separator < 0) {
                break;
            }
            end = separator;
        }
        return text.substring(0, end);
    }

    private static String month(LocalDate date) {
        return date.getMonth().name().substring(0, 3);
    }

    private static String two(int number) {
        return number < 10 ? "0" + number : String.valueOf(number);
    }
}
