package dev.caspian.action.data;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.api.session.Session;
import dev.caspian.api.table.Destination;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A table to write. */
@OtherParams(
        refused = {"compress", "lifetime", "indexVars", "where", "timeStamp"},
        ignored = {"blockSize", "maxMemSize", "threadBlockSize", "memoryFormat", "onDemand", "tableRedistUpPolicy"})
public record OutParam(
        @Param("the table's name") @Nullable String name,

        @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
        String caslib,

        @Param(value = "whether to replace a table of that name in the same scope, in one step", fallback = "false")
        boolean replace,

        @Param(value = "whether it has global scope", fallback = "false")
        boolean promote,

        @Param(value = "whether a global table is kept on disk, and comes back after a restart", fallback = "true")
        boolean durable,

        @Param(value = "its label", fallback = "") String label,

        @Param(value = "how many extra copies of each block to keep on other nodes", fallback = "1", min = 0)
        int replication) {
    private static final OutParam DEFAULTS = new OutParam(null, null, false, false, true, "", 1);

    /** With a made-up name, if it has none. */
    public static Destination toDestination(@Nullable OutParam given, Session session) {
        return toDestination(
                given,
                session,
                "_T_" + UUID.randomUUID().toString().replace("-", "").toUpperCase(Locale.ROOT));
    }

    public static Destination toDestination(@Nullable OutParam given, Session session, String defaultName) {
        OutParam out = requireNonNullElse(given, DEFAULTS);
        return new Destination(
                session,
                out.caslib,
                out.name == null || out.name.isBlank() ? defaultName : out.name,
                out.replace,
                out.promote,
                out.durable,
                out.label,
                out.replication);
    }
}
