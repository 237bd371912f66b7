package dev.caspian.api.table;

import dev.caspian.api.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * Where a new table goes.
 *
 * @param caslib null for the session's active one
 * @param durable whether a global table is on disk before it is published
 * @param replication how many extra copies of each block to keep
 */
public record Destination(
        Session session,
        @Nullable String caslib,
        String name,
        boolean replace,
        boolean global,
        boolean durable,
        String label,
        int replication) {
    public Destination promoted() {
        return new Destination(session, caslib, name, replace, true, durable, label, replication);
    }
}
