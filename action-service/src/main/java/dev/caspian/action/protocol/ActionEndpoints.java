package dev.caspian.action.protocol;

import dev.caspian.action.job.Job;
import dev.caspian.action.job.Jobs;
import dev.caspian.action.job.SessionJobs;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.ActionRegistry;
import dev.caspian.api.ClientConnection;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;

/** Runs actions. Whatever goes wrong inside one is a reply with status 200 and an error disposition. */
@RestController
@Hidden // Each action is published as an operation of its own.
class ActionEndpoints {
    private static final Set<String> RECOVERY = Set.of("session.listResults", "session.fetchResult");

    private final ActionRegistry registry;
    private final ActionRunner runner;
    private final Sessions sessions;
    private final Jobs jobs;
    private final ExecutorService background = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("action-", 1).daemon().factory());

    ActionEndpoints(ActionRegistry registry, ActionRunner runner, Sessions sessions, Jobs jobs) {
        this.registry = registry;
        this.runner = runner;
        this.sessions = sessions;
        this.jobs = jobs;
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
        serve(Sessions.Claim.of(id, caller), action, true, request, response);
    }

    @RequestMapping(
            path = "/cas/actions/{action}",
            method = {RequestMethod.POST, RequestMethod.PUT})
    void inThrowawaySession(
            Caller caller, @PathVariable String action, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Sessions.Claim claim = new Sessions.Claim(sessions.create(caller), caller);
        try {
            serve(claim, action, false, request, response);
        } finally {
            if (sessions.gone(Set.of(claim.id())).isEmpty()) {
                sessions.end(claim);
            }
        }
    }

    /** The session is busy until the reply has gone or has been kept, so a client that waits for it to be idle finds it. */
    private void serve(
            Sessions.Claim claim,
            String name,
            boolean lasting,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Session session = sessions.begin(claim);
        try {
            SessionJobs own = jobs.of(session);
            Job job = own.add(
                    registry.find(name).map(ActionDefinition::qualifiedName).orElseGet(() -> Hints.shorten(name)));
            if (!RECOVERY.contains(job.action())) {
                own.forgetLostReplies();
            }
            Job.Outcome outcome;
            try {
                ActionRequest wanted = ActionRequest.read(registry.get(name), job, session, request);
                if (wanted.async()) {
                    enqueue(wanted, job, claim, lasting);
                    JobEndpoints.accepted(job, session, request, response);
                    return;
                }
                outcome = runner.run(job, session, wanted.level(), (reply, lease) -> wanted.run(session, reply, lease));
            } catch (CaspianException | IOException e) {
                outcome = runner.run(job, session, session.options().messageLevel(), (_, _) -> {
                    throw e instanceof CaspianException known
                            ? known
                            : ErrorCode.PARAMETER_PARSE_ERROR.error(
                                    "The request did not arrive whole, and nothing was run. Send it again.");
                });
            }
            deliver(own, job, outcome, request, response);
        } finally {
            sessions.finish(session.id());
        }
    }

    private void enqueue(ActionRequest wanted, Job job, Sessions.Claim claim, boolean lasting) {
        if (!lasting) {
            throw ErrorCode.INVALID_VALUE.error(
                    "An asynchronous action needs a session to keep its result. Create one with PUT /cas/sessions.");
        }
        Session submitted = sessions.begin(claim);
        try {
            jobs.of(submitted)
                    .enqueue(
                            job,
                            () -> runner.run(
                                    job,
                                    submitted,
                                    wanted.level(),
                                    (reply, lease) -> wanted.run(sessions.get(claim), reply, lease)),
                            () -> sessions.finish(claim.id()),
                            background);
        } catch (CaspianException e) {
            sessions.finish(claim.id());
            throw e;
        }
    }

    /** A reply that cannot reach its client is kept for {@code session.fetchResult}. */
    private void deliver(
            SessionJobs own, Job job, Job.Outcome outcome, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        boolean delivered = false;
        try {
            boolean gone = request.getAttribute(ClientConnection.ATTRIBUTE) instanceof ClientConnection client
                    && client.isClosed();
            own.end(job, outcome);
            runner.write(outcome, response);
            delivered = !gone;
        } catch (JacksonException _) {
            // The client went while the reply was on its way.
        } finally {
            if (!delivered) {
                own.keep(job, outcome);
            }
        }
    }
}
