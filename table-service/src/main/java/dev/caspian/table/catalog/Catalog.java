package dev.caspian.table.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.table.TableVersion;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.engine.table.Manifest;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Table names and their versions, in the database. A manifest never changes, so it is read only once. */
@Component
public class Catalog {
    private static final int LONGEST_NAME = 256;

    /**
     * A name in a scope.
     *
     * @param session null for global scope
     */
    public record Place(
            Caslib caslib, String name, @Nullable UUID session) {
        public Place {
            name = Schema.key(name.strip());
        }
    }

    /** What a new version consists of. */
    public record Content(
            String label, String creator, TableVersion.@Nullable Source source, boolean durable, Manifest manifest) {}

    private final VersionRows rows;
    private final EntityManager entities;
    private final Cache<UUID, Manifest> manifests = Caffeine.newBuilder()
            .maximumWeight(1_000_000)
            .<UUID, Manifest>weigher((_, manifest) ->
                    manifest.blocks().size() + manifest.columns().size())
            .build();
    private final Cache<UUID, Instant> accessTimes =
            Caffeine.newBuilder().maximumSize(100_000).build();

    Catalog(VersionRows rows, EntityManager entities) {
        this.rows = rows;
        this.entities = entities;
    }

    /** The versions that have a name: the session's, which hides the other, and then the global one. */
    public List<TableVersion> named(Place place) {
        while (true) {
            List<VersionRow> found = rows.named(place.caslib().id(), place.name(), place.session());
            List<TableVersion> versions = found.stream()
                    .flatMap(row -> toVersion(row, place.caslib()).stream())
                    .toList();
            // A row without a manifest was replaced a moment ago.
            if (versions.size() == found.size()) {
                return versions;
            }
        }
    }

    public void noteAccess(TableVersion version) {
        accessTimes.put(version.id(), Instant.now());
    }

    /** The ids of the caslibs in which a session has a table of this name. */
    public Set<UUID> caslibsWith(String name, UUID session) {
        return rows.caslibsWith(name, session);
    }

    public List<TableVersion> list(Caslib caslib, UUID session) {
        return rows.visible(caslib.id(), session).stream()
                .flatMap(row -> toVersion(row, caslib).stream())
                .toList();
    }

    private Optional<TableVersion> toVersion(VersionRow row, Caslib caslib) {
        Manifest known = manifests.getIfPresent(row.id());
        Optional<Manifest> manifest =
                known != null ? Optional.of(known) : rows.manifest(row.id()).map(ManifestRow::toManifest);
        if (known == null) {
            manifest.ifPresent(read -> manifests.put(row.id(), read));
        }
        return manifest.map(found -> row.toVersion(caslib, accessTimes.getIfPresent(row.id()), found));
    }

    /** Fails if a table cannot be put there. */
    public void check(Place place, boolean replace) {
        displaced(place, replace);
    }

    private Optional<VersionRow> displaced(Place place, boolean replace) {
        String name = place.name();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw ErrorCode.INVALID_VALUE.error(
                    "'%s' cannot name a table. Use from 1 to %d printable characters.",
                    Hints.shorten(name), LONGEST_NAME);
        }
        Optional<VersionRow> existing = rows.at(place.caslib().id(), name, place.session());
        if (existing.isPresent() && !replace && place.session() == null) {
            throw ErrorCode.TABLE_EXISTS.error(
                    "The target table %s of the promotion already exists. Please specify a different name.\nOr set replace=true to swap it for the new one.",
                    name);
        }
        if (existing.isPresent() && !replace) {
            throw ErrorCode.TABLE_EXISTS.error(
                    "The table %s already exists in caslib %s.\nSet casOut.replace=true to replace it, or choose another name.",
                    name, place.caslib().name());
        }
        return existing;
    }

    /** @param moved a version that goes in the same step, if any */
    @Transactional
    public TableVersion put(Place place, boolean replace, Content content, @Nullable UUID moved) {
        rows.lock(place.caslib().id() + place.name());
        displaced(place, replace).ifPresent(old -> rows.remove(old.id()));
        if (moved != null) {
            rows.remove(moved);
        }
        VersionRow row = new VersionRow(place, content);
        entities.persist(row);
        entities.persist(new ManifestRow(row.id(), content.manifest()));
        manifests.put(row.id(), content.manifest());
        return row.toVersion(place.caslib(), null, content.manifest());
    }

    /** Removes the version that a session means by a name, if the check lets it. */
    @Transactional
    public Optional<TableVersion> remove(Place place, Consumer<TableVersion> check) {
        rows.lock(place.caslib().id() + place.name());
        Optional<TableVersion> version = named(place).stream().findFirst();
        version.ifPresent(found -> {
            check.accept(found);
            rows.remove(found.id());
        });
        return version;
    }
}
