package dev.caspian.api.session;

import dev.caspian.engine.sort.Collation;
import java.time.ZoneId;
import java.util.UUID;

/** A session as one action sees it. */
public record Session(UUID id, Caller caller, Options options) {
    private static final UUID NO_ID = new UUID(0, 0);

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
            String timeZone,
            Role role) {
        public ZoneId zone() {
            return timeZone.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(timeZone);
        }
    }

    /** Stands in where a request names no session. It has no tables or caslibs of its own. */
    public static Session none(Caller caller) {
        return new Session(
                NO_ID,
                caller,
                new Options(
                        "",
                        caller.personalCaslib(),
                        0,
                        "en_US",
                        false,
                        Collation.UCA,
                        MessageLevel.ALL,
                        "",
                        Role.NONE));
    }

    /** The same caller and options, without the session's own tables and caslibs. */
    public Session globalScope() {
        return new Session(NO_ID, caller, options);
    }

    /** Whether a role lifts the controls on describing and administering data. It ends with its holder's membership. */
    public boolean administersData() {
        return caller.isAdministrator() && (options.role == Role.SUPERUSER || options.role == Role.DATA);
    }
}
