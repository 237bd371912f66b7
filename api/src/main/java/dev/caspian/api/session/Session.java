package dev.caspian.api.session;

import dev.caspian.engine.sort.Collation;
import java.time.ZoneId;
import java.util.UUID;

/** A session as one action sees it. */
public record Session(UUID id, Caller caller, Options options) {
    /**
     * @param caslib the name of the active caslib
     * @param timeoutSeconds how long it may be idle
     * @param timeZone a zone id, or empty for the server's
     */
    public record Options(
            String name,
            String caslib,
            int timeoutSeconds,
            String locale,
            boolean metrics,
            Collation collation,
            MessageLevel messageLevel,
            String timeZone) {
        public ZoneId zone() {
            return timeZone.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(timeZone);
        }
    }
}
