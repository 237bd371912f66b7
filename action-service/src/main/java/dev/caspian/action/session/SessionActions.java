package dev.caspian.action.session;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.Hints;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.springframework.stereotype.Component;

@Component
class SessionActions {
    private static final DateTimeFormatter NAME_SUFFIX =
            DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss uuuu", Locale.US);

    record Name(@Param("the new name") String name) {}

    record Timeout(
            @Param(value = "the seconds that it may be idle", min = 1, max = 31_536_000)
            int time) {}

    record NewLocale(@Param("a locale such as en_US") String locale) {}

    private final Sessions sessions;

    SessionActions(Sessions sessions) {
        this.sessions = sessions;
    }

    @Action(value = "Names the session", example = "{'name': 'exploring'}")
    void sessionName(Name parameters, Call call) {
        String time =
                NAME_SUFFIX.format(Instant.now().atZone(call.session().options().zone()));
        sessions.change(Sessions.Change.ofName(call.session().id(), Hints.shorten(parameters.name()) + ":" + time));
    }

    @Action("Gives the session's name and id")
    void sessionId(Call call) {
        call.reply().put(call.session().options().name(), call.session().id().toString());
    }

    @Action("Lists your sessions, or everyone's for an administrator")
    void listSessions(Call call) {
        call.reply()
                .put(ResultTable.over(sessions.list(call.session().caller()))
                        .text("SessionName", session -> session.options().name())
                        .text("UUID", session -> session.id().toString())
                        .text("State", _ -> "Connected")
                        .text("Authentication", _ -> "Active")
                        .text("Userid", session -> session.caller().name())
                        .build("Session", "Sessions"));
    }

    @Action("Describes the session")
    void sessionStatus(Call call) {
        call.reply().put("state", "Connected");
        call.reply().put("number of Connections", 1);
        call.reply().put("Timeout", call.session().options().timeoutSeconds());
        call.reply().put("ActionStatus", "Action is active");
        call.reply().put("Authenticated", "Yes");
        call.reply().put("locale", call.session().options().locale());
    }

    @Action(value = "Sets how long the session may be idle before it ends", example = "{'time': 3600}")
    void timeout(Timeout parameters, Call call) {
        sessions.change(Sessions.Change.ofTimeout(call.session().id(), parameters.time()));
    }

    @Action(value = "Sets the session's locale", example = "{'locale': 'en_US'}")
    void setLocale(NewLocale parameters, Call call) {
        sessions.change(Sessions.Change.ofLocale(call.session().id(), Hints.shorten(parameters.locale())));
    }

    @Action("Ends the session, and frees its tables and caslibs")
    void endSession(Call call) {
        sessions.end(new Sessions.Claim(call.session().id(), call.session().caller()));
    }
}
