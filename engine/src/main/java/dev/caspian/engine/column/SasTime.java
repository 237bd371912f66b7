package dev.caspian.engine.column;

import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import org.jspecify.annotations.Nullable;

/** SAS counts days and seconds from 1960, with no time zones and no leap seconds. */
public final class SasTime {
    public static final int SECONDS_PER_DAY = 86_400;
    public static final int DAYS_BEFORE_1970 = 3653;
    private static final long FIRST_DAY = days(LocalDate.of(1582, 1, 1));
    private static final long LAST_DAY = days(LocalDate.of(9999, 12, 31));
    private static final int YEAR_CUTOFF = 1940;
    private static final int[] DAYS_BEFORE_MONTH = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};

    private SasTime() {}

    public static long days(LocalDate date) {
        return date.toEpochDay() + DAYS_BEFORE_1970;
    }

    /** The day number, or missing when there is no such date. Allocates nothing, as loads call it for each cell. */
    public static double days(int year, int month, int day) {
        if (year < 1582 || year > 9999 || month < 1 || month > 12 || day < 1) {
            return Missing.VALUE;
        }
        // With no branch on the year's parity, which would be mispredicted for one date in four.
        int leapDay = ((year & (year % 25 == 0 ? 15 : 3)) - 1) >>> 31;
        int before = DAYS_BEFORE_MONTH[month - 1] + (month > 2 ? leapDay : 0);
        if (before + day > DAYS_BEFORE_MONTH[month] + (month > 1 ? leapDay : 0)) {
            return Missing.VALUE;
        }
        return daysBefore(year) - daysBefore(1960) + before + day - 1;
    }

    private static int daysBefore(int year) {
        int past = year - 1;
        return past * 365 + past / 4 - past / 100 + past / 400;
    }

    /** The date of a day number, or null when it is missing or outside the calendar. */
    public static @Nullable LocalDate date(double days) {
        double day = Math.floor(days);
        return day >= FIRST_DAY && day <= LAST_DAY ? LocalDate.ofEpochDay((long) day - DAYS_BEFORE_1970) : null;
    }

    public static double seconds(Instant instant) {
        return instant.toEpochMilli() / 1000.0 + (double) DAYS_BEFORE_1970 * SECONDS_PER_DAY;
    }

    /** The year that two digits stand for. */
    public static int fullYear(int twoDigits) {
        return YEAR_CUTOFF + Math.floorMod(twoDigits - YEAR_CUTOFF, 100);
    }

    /** The number of the month with this English name or three-letter abbreviation, or 0. */
    public static int month(String name) {
        for (Month month : Month.values()) {
            String full = month.name();
            if ((name.length() == 3 || name.length() == full.length())
                    && full.regionMatches(true, 0, name, 0, name.length())) {
                return month.getValue();
            }
        }
        return 0;
    }
}
