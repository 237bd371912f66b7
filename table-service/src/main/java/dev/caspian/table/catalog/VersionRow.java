package dev.caspian.table.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.table.TableVersion;
import dev.caspian.engine.table.Manifest;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A table version as it is stored. */
@Entity
@Table(schema = "tables", name = "version")
class VersionRow {
    @Id
    private UUID id = UUID.randomUUID();

    @SuppressWarnings("UnusedVariable") // read by queries
    private @Nullable UUID caslibId;

    private String name = "";
    private @Nullable UUID sessionId;

    @SuppressWarnings("UnusedVariable") // read by queries
    private boolean durable;

    private String label = "";
    private String creator = "";
    private Instant createdAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private String sourceName = "";
    private String sourceCaslib = "";
    private @Nullable Instant sourceModified;

    protected VersionRow() {}

    VersionRow(Catalog.Place place, Catalog.Content content) {
        TableVersion.Source source = content.source();
        caslibId = place.caslib().id();
        name = place.name();
        sessionId = place.session();
        durable = content.durable();
        label = content.label();
        creator = content.creator();
        if (source != null) {
            sourceName = source.name();
            sourceCaslib = source.caslib();
            sourceModified = source.modified();
        }
    }

    UUID id() {
        return id;
    }

    TableVersion toVersion(Caslib caslib, @Nullable Instant accessed, Manifest manifest) {
        return new TableVersion(
                id,
                caslib.name(),
                name,
                sessionId == null,
                label,
                creator,
                createdAt,
                requireNonNullElse(accessed, createdAt),
                sourceModified == null ? null : new TableVersion.Source(sourceCaslib, sourceName, sourceModified),
                manifest);
    }
}
