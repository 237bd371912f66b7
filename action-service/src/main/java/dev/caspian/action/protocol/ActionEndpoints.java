package dev.caspian.action.protocol;

import dev.caspian.action.parameter.Binder;
import dev.caspian.action.parameter.Shape;
import dev.caspian.action.registry.ActionCounts;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.ActionRegistry;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.EnvelopeWriter;
import dev.caspian.action.result.Reply;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.MessageLevel;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Lease;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** Runs actions. Whatever goes wrong inside one is a reply with status 200 and an error disposition. */
@RestController
@Hidden // Each action is published as an operation of its own.
class ActionEndpoints {
    private static final Logger LOG = LoggerFactory.getLogger(ActionEndpoints.class);
    private static final Shape LEVELS = Shape.of(MessageLevel.class);

    private final ActionRegistry registry;
    private final Sessions sessions;
    private final Grid grid;
    private final ActionCounts counts;

    ActionEndpoints(ActionRegistry registry, Sessions sessions, Grid grid, ActionCounts counts) {
        this.registry = registry;
        this.sessions = sessions;
        this.grid = grid;
        this.counts = counts;
    }

    @RequestMapping(
            path = "/cas/sessions/{id}/actions/{action}",
            method = {RequestMethod.POST, RequestMethod.PUT})
    void inSession(
            Caller caller,
            @PathVariable String id,
            @PathVariable String action,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        run(Sessions.Claim.of(id, caller), action, request, response);
    }

    @RequestMapping(
            path = "/cas/actions/{action}",
            method = {RequestMethod.POST, RequestMethod.PUT})
    void inThrowawaySession(
            Caller caller, @PathVariable String action, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Sessions.Claim claim = new Sessions.Claim(sessions.create(caller), caller);
        try {
            run(claim, action, request, response);
        } finally {
            if (sessions.gone(Set.of(claim.id())).isEmpty()) {
                sessions.end(claim);
            }
        }
    }

    private void run(Sessions.Claim claim, String name, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        long started = System.nanoTime();
        Session session = sessions.begin(claim);
        MessageLevel level = session.options().messageLevel();
        Reply reply = new Reply();
        counts.started();
        try (Lease lease = grid.segments().lease()) {
            ActionDefinition action = registry.get(name);
            ObjectNode parameters =
                    RequestParameters.read(request, action.about().takesFile());
            level = takeCommonParameters(parameters, level);
            action.run(
                    parameters,
                    new Call(
                            session,
                            reply,
                            lease,
                            () -> URI.create(request.getRequestURL().toString()),
                            request.getInputStream()));
        } catch (CaspianException e) {
            reply.fail(e);
        } catch (OutOfMemoryError e) {
            reply.fail(
                    ErrorCode.OUT_OF_MEMORY.error(
                            "The action ran out of memory. Select fewer rows or groups, or start the server with a larger --memory."));
        } catch (RuntimeException | StackOverflowError e) {
            UUID incident = UUID.randomUUID();
            LOG.error("Incident {} in action {}", incident, Hints.shorten(name), e);
            reply.fail(ErrorCode.INTERNAL.error(
                    "The server failed. Its log has the details under incident %s.", incident));
        } finally {
            counts.finished();
            sessions.finish(session.id());
        }
        double seconds = (System.nanoTime() - started) / 1e9;
        if (session.options().metrics()) {
            reply.note(String.format(
                    Locale.ROOT, "Action '%s' used %.6f seconds of real time.", Hints.shorten(name), seconds));
        }
        response.setContentType("application/json;charset=UTF-8");
        EnvelopeWriter.write(reply, level, metrics(seconds), response.getOutputStream());
    }

    /** Removes the two parameters that any action may be given, and returns the message level. */
    private static MessageLevel takeCommonParameters(ObjectNode parameters, MessageLevel sessionLevel) {
        MessageLevel level = sessionLevel;
        for (String name : List.copyOf(parameters.propertyNames())) {
            if (name.equalsIgnoreCase("_messageLevel")) {
                level = (MessageLevel) Binder.bind(LEVELS, parameters.remove(name), name);
            } else if (name.equalsIgnoreCase("_apptag")) {
                parameters.remove(name);
            }
        }
        return level;
    }

    /** R reads the second spelling of the elapsed time. */
    private Map<String, Object> metrics(double seconds) {
        return Map.of(
                "elapsedTime",
                seconds,
                "elapsed_time",
                seconds,
                "systemNodes",
                grid.size(),
                "systemTotalMemory",
                Runtime.getRuntime().maxMemory());
    }
}
