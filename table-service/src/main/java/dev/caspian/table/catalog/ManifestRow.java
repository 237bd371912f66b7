package dev.caspian.table.catalog;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.table.Manifest;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A manifest as it is stored. */
@Entity
@Table(schema = "tables", name = "manifest")
class ManifestRow {
    private static final int FORMAT = 1;

    @Id
    private @Nullable UUID id;

    @SuppressWarnings("UnusedVariable") // read by queries
    private @Nullable UUID entryId;

    private int format = FORMAT;

    @SuppressWarnings("UnusedVariable") // read by queries
    private List<String> segments = List.of();

    private String json = "";

    protected ManifestRow() {}

    ManifestRow(EntryRow table, Manifest manifest) {
        id = table.manifestId();
        entryId = table.id();
        segments = List.copyOf(manifest.segments());
        json = JsonMapper.shared().writeValueAsString(manifest);
    }

    Manifest toManifest() {
        if (format != FORMAT) {
            throw ErrorCode.NOT_IMPLEMENTED.error(
                    "A table is stored in format %d, and this server reads format %d. Upgrade the server.",
                    format, FORMAT);
        }
        return JsonMapper.shared().readValue(json, Manifest.class);
    }
}
