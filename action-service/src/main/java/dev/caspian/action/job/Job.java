package dev.caspian.action.job;

import dev.caspian.action.result.Reply;
import dev.caspian.api.session.MessageLevel;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Progress;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** One request to run an action. */
public final class Job {
    public enum State {
        QUEUED,
        RUNNING,
        SUCCEEDED,
        FAILED,
        CANCELLED
    }

    /** @param level the least important log lines that the caller wants */
    public record Outcome(Reply reply, MessageLevel level, double seconds) {}

    private final int id;
    private final String action;
    private final Instant submitted = Instant.now();
    private final Progress progress = new Progress();
    private volatile String parameters = "";
    private volatile State state = State.QUEUED;
    private volatile double seconds;

    Job(int id, String action) {
        this.id = id;
        this.action = action;
    }

    /** Its number in its session, from 1. */
    public int id() {
        return id;
    }

    public String action() {
        return action;
    }

    public Instant submitted() {
        return submitted;
    }

    public Progress progress() {
        return progress;
    }

    public State state() {
        return state;
    }

    public double seconds() {
        return seconds;
    }

    public boolean isOver() {
        return state != State.QUEUED && state != State.RUNNING;
    }

    public void describe(JsonNode given) {
        parameters = CallText.of(given);
    }

    public void start() {
        state = State.RUNNING;
    }

    public void end(Outcome outcome) {
        ErrorCode failure = outcome.reply.failure();
        seconds = outcome.seconds;
        state = failure == null ? State.SUCCEEDED : failure == ErrorCode.CANCELLED ? State.CANCELLED : State.FAILED;
    }

    /** As CASL would write it. */
    public String statement() {
        return "action " + action + (parameters.isEmpty() ? "" : " / " + parameters) + "; /* ("
                + (state == State.SUCCEEDED ? "SUCCESS" : "FAILURE") + ") */";
    }
}
