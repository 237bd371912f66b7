package dev.caspian.caslib.audit;

import static java.util.Objects.requireNonNull;

import dev.caspian.api.access.Audit;
import dev.caspian.engine.error.Hints;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An entry of the audit log. */
@Entity
@Table(schema = "caslibs", name = "audit")
class AuditRow {
    private static final int LONGEST_TEXT = 2000;

    record Entry(long id, Instant time, String user, Audit.Kind kind, String what) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private Instant happenedAt = Instant.now();
    private String account = "";

    @Enumerated(EnumType.STRING)
    private Audit.Kind kind = Audit.Kind.CHANGE;

    private String what = "";

    protected AuditRow() {}

    AuditRow(Audit.Event event) {
        account = Hints.shorten(event.user());
        kind = event.kind();
        what = event.what()
                .substring(0, Math.min(LONGEST_TEXT, event.what().length()))
                .replaceAll("\\p{Cntrl}", " ");
    }

    Entry toEntry() {
        return new Entry(requireNonNull(id), happenedAt, account, kind, what);
    }
}
