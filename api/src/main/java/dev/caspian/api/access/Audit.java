package dev.caspian.api.access;

import dev.caspian.api.session.Caller;
import dev.caspian.engine.error.CaspianException;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** The log of sign-ins, refusals, and changes to what users share. */
@ResponseBody
@HttpExchange("/internal/audit")
public interface Audit {
    enum Kind {
        SIGN_IN,
        REFUSAL,
        CHANGE
    }

    record Event(String user, Kind kind, String what) {}

    @PostExchange("/record")
    void record(@RequestBody Event event);

    default void change(Caller caller, String what) {
        record(new Event(caller.name(), Kind.CHANGE, what));
    }

    /** Records a failure if it was for lack of a permission, even where the caller is told only that nothing is there. */
    default void failure(Caller caller, String request, CaspianException failure) {
        failure.refusal().ifPresent(reason -> record(new Event(caller.name(), Kind.REFUSAL, request + ": " + reason)));
    }
}
