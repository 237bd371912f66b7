package dev.caspian.server;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.caspian.api.Home;
import dev.caspian.caslib.definition.PathPolicy;
import dev.caspian.gateway.link.Links;
import dev.caspian.gateway.link.Passes;
import dev.caspian.gateway.link.ServiceName;
import dev.caspian.grid.Grid;
import dev.caspian.session.user.OutsideIssuer;
import dev.caspian.session.user.Users;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.util.FileSystemUtils;

/** A whole server, or one role of it, in this process. The database, the grid and Spring start side by side. */
final class CaspianServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CaspianServer.class);

    private final ServerSettings settings;
    private final ServerRole role;
    private final Home home;

    /** What has been started, with the latest first. */
    private final Deque<AutoCloseable> started = new ConcurrentLinkedDeque<>();

    private @Nullable ConfigurableApplicationContext services;

    CaspianServer(ServerSettings settings) {
        this.settings = settings;
        role = settings.role();
        home = new Home(settings.home());
    }

    /** Whether or not this succeeds, {@link #close} stops what it started. */
    synchronized void start() {
        if (role == ServerRole.WORKER) {
            remember(new Grid(settings.grid()));
            return;
        }
        checkPort(settings.host(), settings.port());
        checkTls();
        // A service remembers what it has read, and the action service its jobs, so each may run only once.
        Stream.of(ServiceName.values())
                .filter(role::runs)
                .forEach(service -> remember(HomeLock.take(home.root(), service.title())));
        if (role.runs(ServiceName.ACTION)) {
            FileSystemUtils.deleteRecursively(home.spool().toFile());
        }
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            Future<DataSource> database = role.schemas().isEmpty() ? null : threads.submit(this::startDatabase);
            Future<Grid> grid = role.joinsGrid() ? threads.submit(() -> remember(new Grid(settings.grid()))) : null;
            services = remember(new SpringApplicationBuilder(role.parts())
                    .registerShutdownHook(false)
                    .initializers((GenericApplicationContext context) -> {
                        if (database != null) {
                            context.registerBean(DataSource.class, () -> await(database));
                        }
                        if (grid != null) {
                            context.registerBean(Grid.class, () -> await(grid));
                        }
                        provide(context);
                    })
                    .run(options()));
        }
    }

    private void provide(GenericApplicationContext context) {
        context.registerBean(Home.class, () -> home);
        context.registerBean(PathPolicy.class, () -> new PathPolicy(settings.allowedPaths()));
        OutsideIssuer issuer = settings.issuer();
        if (issuer != null) {
            context.registerBean(OutsideIssuer.class, () -> issuer);
        }
        if (role.runs(ServiceName.SESSION)) {
            // Before the port opens, so that a server which answers can be signed in to.
            context.registerBean(
                    AdminPassword.class,
                    () -> AdminPassword.provide(context.getBean(Users.class), home.root(), settings.adminPassword()));
        }
        if (role != ServerRole.ALL) {
            // Spring closes it first, which ends the calls that wait for a service that has stopped already.
            Links links = new Links(
                    settings.services(),
                    new Passes(PrivateFiles.secret(home.root().resolve("service-secret"))));
            context.registerBean(Links.class, () -> links);
            Stream.of(ServiceName.values())
                    .filter(service -> !role.runs(service))
                    .forEach(service ->
                            service.interfaces().forEach(type -> provideClient(context, links, service, type)));
        }
    }

    private static <T> void provideClient(
            GenericApplicationContext context, Links links, ServiceName service, Class<T> type) {
        context.registerBean(type, () -> links.client(service, type));
    }

    private String[] options() {
        // Tomcat's error valve answers in the form that CAS clients read.
        String unused = ErrorMvcAutoConfiguration.class.getName()
                + (role.schemas().isEmpty() ? "," + DataSourceAutoConfiguration.class.getName() : "");
        List<String> options = new ArrayList<>(List.of(
                "--server.address=" + settings.host(),
                "--server.port=" + settings.port(),
                "--spring.autoconfigure.exclude=" + unused));
        ServerSettings.Tls tls = settings.tls();
        if (tls != null) {
            options.add("--server.ssl.certificate=" + tls.certificate().toUri());
            options.add("--server.ssl.certificate-private-key=" + tls.key().toUri());
        }
        return options.toArray(String[]::new);
    }

    private void checkTls() {
        ServerSettings.Tls tls = settings.tls();
        try {
            if (tls != null) {
                PemContent.load(tls.certificate()).getCertificates();
                PemContent.load(tls.key()).getPrivateKey();
            }
        } catch (IOException | IllegalStateException e) {
            throw new StartFailure(
                    "--tls-certificate and --tls-key must be readable PEM files, and the key must have no password ("
                            + e.getMessage() + ").");
        }
    }

    static void checkPort(String host, int port) {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(host, port));
        } catch (IOException | IllegalArgumentException e) {
            throw new StartFailure("Cannot listen on " + host + ":" + port + " (" + e.getMessage()
                    + "). Stop the program that uses the port, or choose another with --port.");
        }
    }

    private DataSource startDatabase() throws IOException {
        DatabaseAddress address = settings.database() != null
                ? settings.database()
                : remember(new EmbeddedDatabase(home.root())).address();
        HikariDataSource pool = remember(new HikariDataSource());
        Schemas.connect(pool, address, role.schemas());
        if (role.runs(ServiceName.TABLE)) {
            Schemas.checkOwnsTables(pool, home.root(), settings.grid().durableFolder());
        }
        return pool;
    }

    private <T extends AutoCloseable> T remember(T part) {
        started.push(part);
        return part;
    }

    private static <T> T await(Future<T> part) {
        try {
            return part.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    int port() {
        return requireNonNull(((WebServerApplicationContext) requireNonNull(services)).getWebServer())
                .getPort();
    }

    <T> T component(Class<T> type) {
        return requireNonNull(services).getBean(type);
    }

    @Override
    public synchronized void close() {
        for (AutoCloseable part; (part = started.poll()) != null; ) {
            try {
                part.close();
            } catch (Exception e) {
                LOG.warn("{} did not stop cleanly", part.getClass().getSimpleName(), e);
            }
        }
    }
}
