package dev.caspian.caslib.audit;

import dev.caspian.api.access.Audit;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
class AuditLog implements Audit {
    private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);
    private static final Duration KEPT = Duration.ofDays(400);

    private final AuditRows rows;

    AuditLog(AuditRows rows) {
        this.rows = rows;
    }

    /** What is recorded has happened, so its caller must not be told that it failed. */
    @Override
    public void record(Event event) {
        try {
            rows.save(new AuditRow(event));
        } catch (RuntimeException e) {
            LOG.error("Not written to the audit log: {}", event, e);
        }
    }

    @Scheduled(initialDelay = 1, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOldEntries() {
        rows.forget(Instant.now().minus(KEPT));
    }
}
