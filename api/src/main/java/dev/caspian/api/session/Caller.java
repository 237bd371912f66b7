package dev.caspian.api.session;

import dev.caspian.engine.error.ErrorCode;
import java.util.List;

/** An authenticated user. A controller receives one by declaring a parameter of this type. */
public record Caller(String name, List<String> groups) {
    public static final String ADMINISTRATORS = "administrators";

    public boolean isAdministrator() {
        return groups.contains(ADMINISTRATORS);
    }

    /** @param deed such as "create users" */
    public void requireAdministrator(String deed) {
        if (!isAdministrator()) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "Only a member of the group administrators may %s.\nAccess denied.", deed);
        }
    }

    public String personalCaslib() {
        return "CASUSER(" + name + ")";
    }
}
