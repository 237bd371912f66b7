package dev.caspian.action.table;

import dev.caspian.action.registry.Call;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.SasTime;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Moments as result tables show them. One that is absent is empty or missing. */
final class Times {
    private static final DateTimeFormatter ISO = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT);

    private Times() {}

    static String formatted(@Nullable Instant time, Call call) {
        return time == null
                ? ""
                : ISO.format(time.atZone(call.session().options().zone()));
    }

    static double seconds(@Nullable Instant time) {
        return time == null ? Missing.VALUE : SasTime.seconds(time);
    }
}
