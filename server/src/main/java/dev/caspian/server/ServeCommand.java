package dev.caspian.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.gateway.link.ServiceName;
import dev.caspian.grid.GridSettings;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Starts everything in one process, or one role of a cluster.")
final class ServeCommand implements Callable<Integer> {
    static final String ROLE_IS_READY = "Ready: ";

    @Mixin
    ServerOptions options = new ServerOptions();

    @Option(
            names = "--role",
            paramLabel = "ROLE",
            description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    ServerRole role = ServerRole.ALL;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description = "A JDBC URL of PostgreSQL, for " + DatabaseAddress.USER_VARIABLE + " with "
                    + DatabaseAddress.PASSWORD_VARIABLE + " (default: an embedded one).")
    @Nullable
    String database;

    @Option(
            names = "--service",
            paramLabel = "NAME=URL",
            description = "Where the session, caslib, table and action services are. A role needs all four.")
    Map<ServiceName, URI> services = new EnumMap<>(ServiceName.class);

    @Option(
            names = "--grid-port",
            paramLabel = "PORT",
            description = "The first port to try for the grid, in a role that joins it (default: ${DEFAULT-VALUE}).")
    int gridPort = 5701;

    @Option(
            names = "--grid-peers",
            split = ",",
            paramLabel = "HOST:PORT",
            description = "Where other members of the grid may be.")
    List<String> gridPeers = new ArrayList<>();

    /** The end of a pipe is the one sign of a parent's death that always comes. */
    @Option(names = "--stop-with-input", hidden = true)
    boolean stopWithInput;

    @Override
    public Integer call() throws InterruptedException {
        CaspianServer server = new CaspianServer(settings());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        if (stopWithInput) {
            Thread.ofPlatform().daemon().start(() -> {
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(_ -> {});
                System.exit(1);
            });
        }
        server.start();
        System.out.print(
                role == ServerRole.ALL
                        ? Welcome.of(options.url(server.port()), server.component(AdminPassword.class))
                        : ROLE_IS_READY + role + "\n");
        if (role == ServerRole.ALL || role == ServerRole.WORKER) {
            Rehearsal.start();
        }
        // Until a signal ends the process.
        new CountDownLatch(1).await();
        return 0;
    }

    private ServerSettings settings() {
        boolean whole = role == ServerRole.ALL;
        require(
                !whole || (services.isEmpty() && gridPeers.isEmpty()),
                "--service and --grid-peers are for one role of a cluster. Add --role, or leave them out.");
        require(
                whole || role == ServerRole.WORKER || services.size() == ServiceName.values().length,
                "This role needs --service for each of session, caslib, table and action.");
        require(
                whole || role.schemas().isEmpty() || database != null,
                "This role needs --database, as the services share one PostgreSQL.");
        require(
                whole || !role.joinsGrid() || !(gridPeers.isEmpty() || options.host.equals("0.0.0.0")),
                "This role needs --grid-peers, and a --host that is one address.");
        require(
                whole || role == ServerRole.GATEWAY || options.tls() == null,
                "Only the gateway has TLS. Leave its options out here.");
        Path tables = options.home().resolve("tables");
        return new ServerSettings(
                role,
                options.host,
                options.port,
                options.home(),
                options.allowedPaths.stream().map(Path::toAbsolutePath).toList(),
                ServerOptions.adminPassword(),
                whole
                        ? GridSettings.alone(tables)
                        : GridSettings.alone(tables)
                                .joining(options.host, gridPort, gridPeers, role == ServerRole.WORKER),
                database == null ? null : DatabaseAddress.withCredentialsFromEnvironment(database),
                options.tls(),
                options.issuer(),
                services);
    }

    private static void require(boolean holds, String advice) {
        if (!holds) {
            throw new StartFailure(advice);
        }
    }
}
