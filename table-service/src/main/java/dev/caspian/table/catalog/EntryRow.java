package dev.caspian.table.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.access.Rights;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.api.table.View;
import dev.caspian.engine.table.Manifest;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A table as it is stored. */
@Entity
@DynamicUpdate
@Table(schema = "tables", name = "entry")
class EntryRow {
    @Id
    private UUID id = UUID.randomUUID();

    private UUID version = UUID.randomUUID();
    private UUID manifestId = UUID.randomUUID();

    @SuppressWarnings("UnusedVariable") // read by queries
    private @Nullable UUID caslibId;

    private String name = "";
    private @Nullable UUID sessionId;
    private boolean durable;
    private String label = "";
    private long lifetime;
    private String creator = "";
    private Instant createdAt = now();
    private String modifier = "";
    private @Nullable Instant modifiedAt;
    private Instant accessedAt = now();
    private String sourceName = "";
    private String sourceCaslib = "";
    private @Nullable Instant sourceModified;
    private @Nullable String viewJson;

    protected EntryRow() {}

    EntryRow(Place place, Catalog.Content content) {
        moveTo(place, content.durable());
        label = content.label();
        lifetime = content.lifetime();
        creator = content.creator();
        viewJson = content.view() == null ? null : JsonMapper.shared().writeValueAsString(content.view());
        TableVersion.Source source = content.source();
        if (source != null) {
            sourceName = source.name();
            sourceCaslib = source.caslib();
            sourceModified = source.modified();
        }
    }

    /** No finer than the database keeps it. */
    private static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MICROS);
    }

    UUID id() {
        return id;
    }

    UUID version() {
        return version;
    }

    UUID manifestId() {
        return manifestId;
    }

    final void moveTo(Place place, boolean onDisk) {
        caslibId = place.caslibId();
        name = place.name();
        sessionId = place.session();
        durable = onDisk;
        version = UUID.randomUUID();
        accessedAt = now();
    }

    void apply(Tables.Change change) {
        label = change.label();
        lifetime = change.lifetime();
        manifestId = change.manifest() == null ? manifestId : UUID.randomUUID();
        modifier = change.table().session().caller().name();
        modifiedAt = now();
    }

    /** With all rights, which the caller narrows. */
    TableVersion toVersion(String caslib, @Nullable Instant accessed, Manifest manifest) {
        return new TableVersion(
                version,
                caslib,
                name,
                sessionId == null ? TableVersion.Scope.GLOBAL : TableVersion.Scope.SESSION,
                durable,
                label,
                lifetime,
                new TableVersion.Stamp(creator, createdAt),
                modifiedAt == null ? null : new TableVersion.Stamp(modifier, modifiedAt),
                requireNonNullElse(accessed, accessedAt),
                sourceModified == null ? null : new TableVersion.Source(sourceCaslib, sourceName, sourceModified),
                viewJson == null ? null : JsonMapper.shared().readValue(viewJson, View.class),
                manifest,
                Rights.ALL);
    }
}
