package dev.caspian.session.lifecycle;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface SessionRows extends JpaRepository<SessionRow, UUID> {
    @Query("select s from SessionRow s where s.id = :id and s.account = :account")
    Optional<SessionRow> owned(UUID id, String account);

    @Query(
            "select s from SessionRow s where not s.expired and (:all = true or s.account = :account) order by s.name, s.id")
    List<SessionRow> live(String account, boolean all);

    @Query("select count(s) from SessionRow s where not s.expired and s.account = :account")
    long countLive(String account);

    @Query("select s.id from SessionRow s where not s.expired and s.id in :ids")
    Set<UUID> liveAmong(Set<UUID> ids);

    @Transactional
    @Modifying
    @Query("update SessionRow s set s.lastUsed = :time where s.id = :id and s.lastUsed < :time")
    void touch(UUID id, Instant time);

    @Transactional
    @Modifying
    @Query(
            nativeQuery = true,
            value =
                    "update sessions.session set expired = true where not expired and last_used + timeout_seconds * interval '1 second' < :now")
    int expire(Instant now);

    @Transactional
    @Modifying
    @Query("delete from SessionRow s where s.expired and s.lastUsed < :before")
    void forget(Instant before);
}
