package dev.caspian.action.data;

import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.api.session.Session;
import dev.caspian.api.table.Destination;
import dev.caspian.engine.table.Storage;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A table to write. */
@OtherParams(
        refused = {"where", "timeStamp"},
        ignored = {"threadBlockSize", "memoryFormat", "onDemand", "tableRedistUpPolicy"})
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

        @Param(value = LIFETIME, fallback = "0", min = 0, max = LONGEST_LIFETIME)
        long lifetime,

        @Param(
                value = "how many extra copies of each block to keep on other nodes; more than 3 count as 3",
                fallback = "1",
                min = 0)
        int replication,

        @Param(
                value = "whether it is compressed in memory, which halves its size and slows reading",
                fallback = "false")
        boolean compress,

        @Param(
                value = "the most bytes in a block, at 8 for a number and 16 for a text; 0 for the usual size",
                alias = "maxMemSize",
                fallback = "0",
                min = 0)
        long blockSize,

        @Param("the columns to index, for filters that select few rows")
        List<String> indexVars) {
    public static final String LIFETIME = "the seconds after its last use at which it is dropped; 0 for never";
    public static final long LONGEST_LIFETIME = Integer.MAX_VALUE;

    /** Every other setting has its default. */
    public static OutParam of(@Nullable String name, @Nullable String caslib, boolean replace, boolean promote) {
        return new OutParam(name, caslib, replace, promote, true, "", 0, 1, false, 0, List.of());
    }

    /** With a made-up name, if it has none. */
    public static Destination toDestination(@Nullable OutParam given, Session session) {
        return toDestination(
                given,
                session,
                "_T_" + UUID.randomUUID().toString().replace("-", "").toUpperCase(Locale.ROOT));
    }

    public static Destination toDestination(@Nullable OutParam given, Session session, String defaultName) {
        OutParam out = given != null ? given : of(null, null, false, false);
        return new Destination(
                session,
                out.caslib,
                out.name == null || out.name.isBlank() ? defaultName : out.name,
                out.replace,
                out.promote,
                out.durable,
                out.label,
                out.lifetime,
                new Storage(out.replication, out.compress, out.blockSize, out.indexVars));
    }
}
