package dev.caspian.action.protocol;

import dev.caspian.action.job.Job;
import dev.caspian.action.job.Jobs;
import dev.caspian.action.job.SessionJobs;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Sessions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/cas/sessions/{session}/jobs")
@Tag(
        name = "jobs",
        description =
                "Follow or cancel the actions of a session. Add _async=true to any action to run it in the background")
class JobEndpoints {
    /**
     * @param blocksDone the blocks that it has read or written
     * @param blocksTotal those of the passes over a table that it has begun
     */
    record JobResource(int id, String action, Job.State state, Instant submitted, long blocksDone, long blocksTotal) {
        static JobResource of(Job job) {
            return new JobResource(
                    job.id(),
                    job.action(),
                    job.state(),
                    job.submitted(),
                    job.progress().done(),
                    job.progress().total());
        }
    }

    private final Sessions sessions;
    private final Jobs jobs;
    private final ActionRunner runner;

    JobEndpoints(Sessions sessions, Jobs jobs, ActionRunner runner) {
        this.sessions = sessions;
        this.jobs = jobs;
        this.runner = runner;
    }

    private SessionJobs of(String session, Caller caller) {
        return jobs.of(sessions.get(Sessions.Claim.of(session, caller)));
    }

    @GetMapping
    @Operation(
            summary =
                    "Lists the actions that wait or run, and the asynchronous ones whose results have not been fetched")
    List<JobResource> listJobs(Caller caller, @PathVariable String session) {
        SessionJobs own = of(session, caller);
        return own.all().stream()
                .filter(job -> !job.isOver() || own.isAsynchronous(job.id()))
                .map(JobResource::of)
                .toList();
    }

    @GetMapping("/{job}")
    @Operation(summary = "Gives an action's state and progress")
    JobResource describeJob(Caller caller, @PathVariable String session, @PathVariable int job) {
        return JobResource.of(of(session, caller).get(job));
    }

    @GetMapping("/{job}/result")
    @Operation(summary = "Gives the reply of an action that is over; once")
    void fetchJobResult(
            Caller caller, @PathVariable String session, @PathVariable int job, HttpServletResponse response)
            throws IOException {
        runner.write(of(session, caller).fetch(job), response);
    }

    @DeleteMapping("/{job}")
    @Operation(
            summary = "Cancels an action. It stops within a block, and changes nothing, unless it had already finished")
    JobResource cancelJob(Caller caller, @PathVariable String session, @PathVariable int job) {
        Job found = of(session, caller).get(job);
        found.progress().cancel();
        return JobResource.of(found);
    }
}
