package dev.caspian.server;

import java.nio.file.Files;

/** What a server says when it is ready. */
final class Welcome {
    private Welcome() {}

    static String of(String url, AdminPassword password) {
        String signIn = "the password that was set at the first start";
        String credentials = "admin";
        if (password.isGiven()) {
            signIn = "the password in $" + ServerOptions.PASSWORD_VARIABLE;
            credentials = "\"admin:$" + ServerOptions.PASSWORD_VARIABLE + "\"";
        } else if (Files.exists(password.file())) {
            signIn = password.justMade() == null
                    ? "the password in " + password.file()
                    : "password " + password.justMade() + " (kept in " + password.file() + ")";
            credentials = "\"admin:$(cat '" + password.file().toString().replace("'", "'\\''") + "')\"";
        }
        return """
                Caspian is ready at %1$s
                  Sign in:     user admin, %2$s
                  API browser: %1$s/swagger-ui.html
                  Try:
                curl -u %3$s %1$s/cas/actions/simple.summary -d '{"table": {"caslib": "Samples", "name": "orders"}}'
                Ctrl-C stops the server.
                """.formatted(url, signIn, credentials);
    }
}
