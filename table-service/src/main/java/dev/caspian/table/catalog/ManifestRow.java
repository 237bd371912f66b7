package dev.caspian.table.catalog;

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
    @Id
    private @Nullable UUID id;

    @SuppressWarnings("UnusedVariable") // read by queries
    private List<String> segments = List.of();

    private String json = "";

    protected ManifestRow() {}

    ManifestRow(UUID version, Manifest manifest) {
        id = version;
        segments = List.copyOf(manifest.segments());
        json = JsonMapper.shared().writeValueAsString(manifest);
    }

    Manifest toManifest() {
        return JsonMapper.shared().readValue(json, Manifest.class);
    }
}
