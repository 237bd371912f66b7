package dev.caspian.action.session;

import dev.caspian.action.job.Job;
import dev.caspian.action.job.Jobs;
import dev.caspian.action.job.SessionJobs;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Progress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The actions on a session's other actions. */
@Component
class Results {
    record Listing(
            @Param("as fetchResult's; python-swat sends it here when it recovers from a lost connection") @Nullable
            Integer id) {}

    record Fetch(
            @Param(value = "the action's number, from listResults; the latest if absent", alias = "resultId") @Nullable
            Integer id) {}

    record Other(
            @Param("the id of one of your sessions; this one if absent") @Nullable
            String uuid) {}

    private final Sessions sessions;
    private final Jobs jobs;

    Results(Sessions sessions, Jobs jobs) {
        this.sessions = sessions;
        this.jobs = jobs;
    }

    @Action(
            "Lists the results that wait to be fetched: of asynchronous actions, and of the latest if its reply may have been lost")
    void listResults(Listing parameters, Call call) {
        if (parameters.id() != null && jobs.of(call.session()).isAsynchronous(parameters.id())) {
            throw ErrorCode.RESULT_NOT_FOUND.error(
                    "The connection was lost before the request arrived, and nothing was run. Send it again.");
        }
        if (parameters.id() != null) {
            fetchResult(new Fetch(parameters.id()), call);
            return;
        }
        call.reply()
                .put(ResultTable.over(jobs.of(call.session()).unfetched())
                        .integer("ID", Job::id)
                        .text("Action", Job::action)
                        .text("State", job -> job.state().name())
                        .number("Seconds", Job::seconds)
                        .build("Queued Results", "Queued Results"));
    }

    @Action("Answers as an earlier action would have, and forgets that result")
    void fetchResult(Fetch parameters, Call call) {
        SessionJobs own = jobs.of(call.session());
        Optional<Integer> id = Optional.ofNullable(parameters.id())
                .or(() -> own.unfetched().stream().findFirst().map(Job::id));
        if (id.isEmpty()) {
            call.reply().note("No result waits to be fetched.");
        } else {
            Job.Outcome outcome = own.fetch(id.get());
            call.reply().repeat(outcome.reply(), outcome.level());
        }
    }

    @Action("Lists the actions that wait or run in a session, with their progress")
    void actionStatus(Other parameters, Call call) {
        call.reply()
                .put(ResultTable.over(unfinished(parameters, call))
                        .integer("ID", Job::id)
                        .text("Action", Job::action)
                        .text("State", job -> job.state().name())
                        .integer("BlocksDone", job -> job.progress().done())
                        .integer("BlocksTotal", job -> job.progress().total())
                        .build("status", "Action Status"));
    }

    @Action("Cancels the actions that wait or run in a session")
    void stopAction(Other parameters, Call call) {
        List<Job> stopped = unfinished(parameters, call);
        stopped.forEach(job -> job.progress().cancel());
        call.reply().note("Asked " + stopped.size() + " actions to stop.");
    }

    private List<Job> unfinished(Other parameters, Call call) {
        Session session = parameters.uuid() == null
                ? call.session()
                : sessions.get(
                        Sessions.Claim.of(parameters.uuid(), call.session().caller()));
        return jobs.of(session).all().stream()
                .filter(job -> !job.isOver() && job.progress() != Progress.current())
                .toList();
    }
}
