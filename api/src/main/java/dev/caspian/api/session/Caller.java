package dev.caspian.api.session;

import java.util.List;

/** An authenticated user. A controller receives one by declaring a parameter of this type. */
public record Caller(String name, List<String> groups) {
    public static final String ADMINISTRATORS = "administrators";

    public boolean isAdministrator() {
        return groups.contains(ADMINISTRATORS);
    }

    public String personalCaslib() {
        return "CASUSER(" + name + ")";
    }
}
