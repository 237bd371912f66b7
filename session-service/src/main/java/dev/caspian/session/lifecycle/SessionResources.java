package dev.caspian.session.lifecycle;

import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Sessions as plain resources. They are the same ones that the CAS protocol has. */
@RestController
@RequestMapping("/api/sessions")
@Tag(name = "sessions", description = "Start here: every action runs in a session")
class SessionResources {
    record SessionResource(
            UUID id, String name, String user, String caslib, int timeoutSeconds, boolean idle, long idleSeconds) {
        static SessionResource of(SessionService.Status status) {
            Session session = status.session();
            return new SessionResource(
                    session.id(),
                    session.options().name(),
                    session.caller().name(),
                    session.options().caslib(),
                    session.options().timeoutSeconds(),
                    status.idle(),
                    status.idleFor().toSeconds());
        }
    }

    private final SessionService sessions;

    SessionResources(SessionService sessions) {
        this.sessions = sessions;
    }

    @GetMapping
    @Operation(summary = "Describes your sessions, or everyone's for an administrator")
    List<SessionResource> listSessionResources(Caller caller) {
        return sessions.statuses(caller).stream().map(SessionResource::of).toList();
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Creates a session")
    SessionResource createSessionResource(Caller caller) {
        return SessionResource.of(sessions.status(new Sessions.Claim(sessions.create(caller), caller)));
    }

    @GetMapping("/{session}")
    @Operation(summary = "Describes a session of yours")
    SessionResource describeSessionResource(Caller caller, @PathVariable String session) {
        return SessionResource.of(sessions.status(Sessions.Claim.of(session, caller)));
    }

    @DeleteMapping("/{session}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Ends a session of yours, and frees its tables")
    void endSessionResource(Caller caller, @PathVariable String session) {
        sessions.end(Sessions.Claim.of(session, caller));
    }
}
