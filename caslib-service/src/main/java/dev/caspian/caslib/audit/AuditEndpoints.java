package dev.caspian.caslib.audit;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "audit", description = "Sign-ins, refusals and changes to shared things")
class AuditEndpoints {
    private static final int MOST_ENTRIES = 10_000;

    private final AuditRows rows;

    AuditEndpoints(AuditRows rows) {
        this.rows = rows;
    }

    @GetMapping("/api/audit")
    @Operation(summary = "Reads the audit log, latest first; for administrators")
    List<AuditRow.Entry> readAuditLog(
            Caller caller,
            @RequestParam(defaultValue = "") String user,
            @RequestParam(required = false) Audit.@Nullable Kind kind,
            @Parameter(description = "Only entries with a lower id, for the next page")
                    @RequestParam(required = false)
                    @Nullable
                    Long before,
            @RequestParam(defaultValue = "1000") int limit) {
        caller.requireAdministrator("read the audit log");
        if (limit < 1 || limit > MOST_ENTRIES) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The limit must be from 1 to %,d. Use 'before' to read on.", MOST_ENTRIES);
        }
        return rows
                .latest(
                        requireNonNullElse(before, Long.MAX_VALUE),
                        kind == null ? List.of(Audit.Kind.values()) : List.of(kind),
                        Hints.shorten(user).toLowerCase(Locale.ROOT),
                        Limit.of(limit))
                .stream()
                .map(AuditRow::toEntry)
                .toList();
    }
}
