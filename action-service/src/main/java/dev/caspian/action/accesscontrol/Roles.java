package dev.caspian.action.accesscontrol;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Role;
import dev.caspian.api.session.Sessions;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class Roles {
    enum AdminRole {
        SUPERUSER,
        DATA,
        ACTION
    }

    record Parameters(
            @Param(value = "the role", fallback = "SUPERUSER")
            AdminRole adminRole) {}

    record Dropped(
            @Param("the role; whichever was assumed if absent") @Nullable
            AdminRole adminRole) {}

    private final Sessions sessions;
    private final Audit audit;

    Roles(Sessions sessions, Audit audit) {
        this.sessions = sessions;
        this.audit = audit;
    }

    @Action(
            "Lets an administrator, in this session, see and administer every global caslib. It gives no access to values")
    void assumeRole(Parameters parameters, Call call) {
        Caller caller = call.session().caller();
        caller.requireAdministrator("assume a role");
        sessions.change(Sessions.Change.ofRole(
                call.session().id(), Role.valueOf(parameters.adminRole().name())));
        audit.record(new Audit.Event(caller.name(), Audit.Kind.SIGN_IN, "Assumed the role " + parameters.adminRole()));
    }

    @Action("Gives up the role that was assumed")
    void dropRole(Dropped parameters, Call call) {
        if (parameters.adminRole() == null
                || Role.valueOf(parameters.adminRole().name())
                        == call.session().options().role()) {
            sessions.change(Sessions.Change.ofRole(call.session().id(), Role.NONE));
        }
    }
}
