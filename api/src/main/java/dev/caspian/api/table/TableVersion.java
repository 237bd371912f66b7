package dev.caspian.api.table;

import dev.caspian.engine.table.Manifest;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One version of a loaded table.
 *
 * @param name in upper case
 * @param source the file that it was loaded from, if any
 */
public record TableVersion(
        UUID id,
        String caslib,
        String name,
        boolean global,
        String label,
        String creator,
        Instant created,
        Instant accessed,
        @Nullable Source source,
        Manifest manifest) {
    public record Source(String caslib, String name, Instant modified) {}
}
