package dev.caspian.api.table;

import dev.caspian.api.session.Session;
import dev.caspian.engine.table.Storage;
import org.jspecify.annotations.Nullable;

/**
 * Where a new table goes.
 *
 * @param caslib null for the session's active one
 * @param durable whether a global table is on disk before it is published
 * @param lifetime the seconds after its last use at which it is dropped; 0 for never
 */
public record Destination(
        Session session,
        @Nullable String caslib,
        String name,
        boolean replace,
        boolean global,
        boolean durable,
        String label,
        long lifetime,
        Storage storage) {
    public boolean isOnDisk() {
        return global && durable;
    }

    public Destination promoted() {
        return new Destination(session, caslib, name, replace, true, durable, label, lifetime, storage);
    }

    /** With this label, unless it has one. */
    public Destination labelled(String fallback) {
        return new Destination(
                session, caslib, name, replace, global, durable, label.isEmpty() ? fallback : label, lifetime, storage);
    }
}
