package dev.caspian.server;

import dev.caspian.api.Home;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.grid.GridSettings;
import dev.caspian.session.user.OutsideIssuer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Starts everything in one process.")
final class ServeCommand implements Callable<Integer> {
    private static final String PASSWORD_VARIABLE = "CASPIAN_ADMIN_PASSWORD";

    @Option(names = "--port", paramLabel = "PORT", description = "The HTTP port (default: ${DEFAULT-VALUE}).")
    int port = 8777;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: ${DEFAULT-VALUE}).")
    String host = "127.0.0.1";

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Where the server keeps its data (default: ~/.caspian).")
    Path home = Path.of(System.getProperty("user.home"), ".caspian");

    /** The launcher acts on this one. */
    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The heap, such as 4g (default: half of the machine's memory).")
    String memory = "";

    @Option(
            names = "--allow-path",
            paramLabel = "DIR",
            description = "A folder under which any user may add caslibs. May be repeated.")
    List<Path> allowedPaths = new ArrayList<>();

    @ArgGroup(exclusive = false, heading = "%nTLS:%n")
    @Nullable
    TlsOptions tls;

    @ArgGroup(exclusive = false, heading = "%nAn outside OpenID Connect issuer:%n")
    @Nullable
    IssuerOptions issuer;

    static final class TlsOptions {
        @Option(
                names = "--tls-certificate",
                required = true,
                paramLabel = "FILE",
                description = "The certificate and its chain, in PEM.")
        Path certificate = Path.of("");

        @Option(names = "--tls-key", required = true, paramLabel = "FILE", description = "Its private key, in PEM.")
        Path key = Path.of("");
    }

    static final class IssuerOptions {
        @Option(
                names = "--oidc-issuer",
                required = true,
                paramLabel = "URL",
                description = "The issuer whose access tokens are accepted.")
        String url = "";

        @Option(
                names = "--oidc-audience",
                required = true,
                paramLabel = "NAME",
                description = "The audience that a token must have.")
        String audience = "";

        @Option(
                names = "--oidc-user-claim",
                paramLabel = "NAME",
                description = "The claim with the user's name (default: preferred_username).")
        String userClaim = "preferred_username";

        @Option(
                names = "--oidc-groups-claim",
                paramLabel = "NAME",
                description = "The claim with the user's groups (default: groups).")
        String groupsClaim = "groups";
    }

    @Override
    public Integer call() throws InterruptedException {
        String password = System.getenv(PASSWORD_VARIABLE);
        ServerSettings settings = new ServerSettings(
                host,
                port,
                home.toAbsolutePath().normalize(),
                allowedPaths.stream().map(Path::toAbsolutePath).toList(),
                password == null || password.isEmpty() ? null : password,
                GridSettings.alone(home.toAbsolutePath().resolve("tables")),
                null,
                tls == null ? null : new ServerSettings.Tls(tls.certificate.toAbsolutePath(), tls.key.toAbsolutePath()),
                issuer == null
                        ? null
                        : new OutsideIssuer(issuer.url, issuer.audience, issuer.userClaim, issuer.groupsClaim));
        CaspianServer server = new CaspianServer(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        try {
            server.start();
        } catch (RuntimeException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            if (!(cause instanceof StartFailure || cause instanceof CaspianException)) {
                throw e;
            }
            System.err.println(cause.getMessage());
            return 1;
        }
        System.out.print(welcome(server));
        Rehearsal.start(new Home(settings.home()));
        // Until a signal ends the process.
        new CountDownLatch(1).await();
        return 0;
    }

    private String welcome(CaspianServer server) {
        String url = (tls == null ? "http://" : "https://")
                + (host.equals("0.0.0.0") ? "127.0.0.1" : host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.port();
        AdminPassword password = server.adminPassword();
        String signIn = "the password that was set at the first start";
        String credentials = "admin";
        if (password.isGiven()) {
            signIn = "the password in $" + PASSWORD_VARIABLE;
            credentials = "\"admin:$" + PASSWORD_VARIABLE + "\"";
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
