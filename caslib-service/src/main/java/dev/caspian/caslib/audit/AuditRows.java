package dev.caspian.caslib.audit;

import dev.caspian.api.access.Audit;
import java.time.Instant;
import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface AuditRows extends JpaRepository<AuditRow, Long> {
    @Query(
            "select a from AuditRow a where a.id < :before and a.kind in :kinds and (:user = '' or a.account = :user) order by a.id desc")
    List<AuditRow> latest(long before, List<Audit.Kind> kinds, String user, Limit limit);

    @Transactional
    @Modifying
    @Query("delete from AuditRow a where a.happenedAt < :before")
    void forget(Instant before);
}
