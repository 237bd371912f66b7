package dev.caspian.table.catalog;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface VersionRows extends JpaRepository<VersionRow, UUID> {
    String VISIBLE = "v.caslibId = :caslib and (v.sessionId is null or v.sessionId = :session)";

    /** The session's version comes before the global one. */
    @Query("select v from VersionRow v where v.name = :name and " + VISIBLE + " order by v.sessionId nulls last")
    List<VersionRow> named(UUID caslib, String name, @Nullable UUID session);

    @Query("select v from VersionRow v where " + VISIBLE + " order by v.sessionId nulls last, v.createdAt, v.name")
    List<VersionRow> visible(UUID caslib, UUID session);

    @Query(
            "select v from VersionRow v where v.caslibId = :caslib and v.name = :name and v.sessionId is not distinct from :session")
    Optional<VersionRow> at(UUID caslib, String name, @Nullable UUID session);

    @Query("select m from ManifestRow m where m.id = :version")
    Optional<ManifestRow> manifest(UUID version);

    @Query("select distinct v.sessionId from VersionRow v where v.sessionId is not null")
    Set<UUID> sessions();

    @Query(nativeQuery = true, value = "select distinct unnest(segments) from tables.manifest")
    Set<String> segments();

    /** Makes the writers of one name take turns, until the transaction ends. */
    @Query(nativeQuery = true, value = "select count(*) from pg_advisory_xact_lock(hashtextextended(:key, 0))")
    long lock(String key);

    @Transactional
    @Modifying
    @Query("delete from VersionRow v where v.id = :id")
    int remove(UUID id);

    @Transactional
    @Modifying
    @Query("delete from VersionRow v where v.sessionId = :session")
    void removeOfSession(UUID session);

    @Transactional
    @Modifying
    @Query(
            nativeQuery = true,
            value =
                    "delete from tables.version v using tables.manifest m where m.id = v.id and not v.durable and :segment = any(m.segments)")
    void removeVolatileUsing(String segment);

    @Query("select distinct v.caslibId from VersionRow v")
    Set<UUID> caslibs();

    @Query(
            "select v.caslibId from VersionRow v where v.name = :name and (v.sessionId is null or v.sessionId = :session)")
    Set<UUID> caslibsWith(String name, UUID session);

    @Transactional
    @Modifying
    @Query("delete from VersionRow v where v.caslibId = :caslib")
    void removeOfCaslib(UUID caslib);
}
