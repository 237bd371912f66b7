package dev.caspian.session.lifecycle;

import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.Hints;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/cas/sessions")
@Tag(name = "sessions", description = "Start here: every action runs in a session")
class SessionEndpoints {
    record Created(UUID session) {}

    record IdleTime(long hours, int minutes, int seconds) {}

    record Described(UUID uuid, UUID id, String name, String user, String state, boolean isIdle, IdleTime idleTime) {}

    private final SessionService sessions;

    SessionEndpoints(SessionService sessions) {
        this.sessions = sessions;
    }

    @RequestMapping(method = {RequestMethod.PUT, RequestMethod.POST})
    @Operation(summary = "Creates a session")
    Created createSession(Caller caller, @RequestParam(required = false) @Nullable String locale) {
        UUID id = sessions.create(caller);
        if (locale != null) {
            sessions.change(Sessions.Change.ofLocale(id, Hints.shorten(locale)));
        }
        return new Created(id);
    }

    @GetMapping
    @Operation(summary = "Lists the ids of your sessions")
    List<UUID> listSessions(Caller caller) {
        return sessions.list(caller).stream()
                .filter(session -> session.caller().name().equals(caller.name()))
                .map(Session::id)
                .toList();
    }

    @GetMapping("/{session}")
    @Operation(summary = "Describes a session; 404 if it is unknown, 410 if it timed out")
    Described describeSession(Caller caller, @PathVariable String session) {
        SessionService.Status status = sessions.status(Sessions.Claim.of(session, caller));
        UUID id = status.session().id();
        Duration idle = status.idleFor();
        return new Described(
                id,
                id,
                status.session().options().name(),
                caller.name(),
                "Connected",
                status.idle(),
                new IdleTime(idle.toHours(), idle.toMinutesPart(), idle.toSecondsPart()));
    }

    @GetMapping("/{session}/isIdle")
    @Operation(summary = "Says whether no action is running in a session")
    boolean isSessionIdle(Caller caller, @PathVariable String session) {
        return sessions.status(Sessions.Claim.of(session, caller)).idle();
    }

    @DeleteMapping("/{session}")
    @Operation(summary = "Ends a session, and frees its tables")
    Created endSession(Caller caller, @PathVariable String session) {
        Sessions.Claim claim = Sessions.Claim.of(session, caller);
        sessions.end(claim);
        return new Created(claim.id());
    }
}
