package dev.caspian.api.table;

import dev.caspian.api.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * Where a new table goes.
 *
 * @param caslib null for the session's active one
 * @param replication how many extra copies of each block to keep
 */
public record Destination(
        Session session, @Nullable String caslib, String name, boolean replace, String label, int replication) {}
