package dev.caspian.server;

import static java.util.Objects.requireNonNullElse;

/** How to reach PostgreSQL. */
record DatabaseAddress(String url, String user, String password) {
    static final String USER_VARIABLE = "CASPIAN_DATABASE_USER";
    static final String PASSWORD_VARIABLE = "CASPIAN_DATABASE_PASSWORD";

    static DatabaseAddress withCredentialsFromEnvironment(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StartFailure("--database takes a URL such as jdbc:postgresql://HOST:5432/caspian.");
        }
        return new DatabaseAddress(
                url,
                requireNonNullElse(System.getenv(USER_VARIABLE), "caspian"),
                requireNonNullElse(System.getenv(PASSWORD_VARIABLE), ""));
    }

    @Override
    public String toString() {
        return url;
    }
}
