package dev.caspian.server;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.caspian.api.Home;
import dev.caspian.caslib.definition.PathPolicy;
import dev.caspian.grid.Grid;
import dev.caspian.session.user.OutsideIssuer;
import dev.caspian.session.user.Users;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.util.FileSystemUtils;

/** A whole server in this process. The database, the grid and Spring start side by side. */
final class CaspianServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CaspianServer.class);

    /** Each service has a schema of its own, and migrates it from the folder of that name. */
    private static final List<String> SCHEMAS = List.of("sessions", "caslibs", "tables");

    private final ServerSettings settings;

    /** What has been started, with the latest first. */
    private final Deque<AutoCloseable> started = new ConcurrentLinkedDeque<>();

    private @Nullable ConfigurableApplicationContext services;

    CaspianServer(ServerSettings settings) {
        this.settings = settings;
    }

    /** Whether or not this succeeds, {@link #close} stops what it started. */
    synchronized void start() {
        Home home = new Home(settings.home());
        try {
            checkPort();
            checkTls();
            lockHome();
            FileSystemUtils.deleteRecursively(home.spool());
        } catch (IOException e) {
            throw new StartFailure(
                    "The home folder " + settings.home() + " cannot be written. Choose another with --home.");
        }
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            Future<DataSource> database = threads.submit(this::startDatabase);
            Future<Grid> grid = threads.submit(() -> remember(new Grid(settings.grid())));
            services = remember(new SpringApplicationBuilder(Services.class)
                    .registerShutdownHook(false)
                    .initializers((GenericApplicationContext context) -> {
                        context.registerBean(Home.class, () -> home);
                        context.registerBean(PathPolicy.class, () -> new PathPolicy(settings.allowedPaths()));
                        context.registerBean(DataSource.class, () -> await(database));
                        context.registerBean(Grid.class, () -> await(grid));
                        OutsideIssuer issuer = settings.issuer();
                        if (issuer != null) {
                            context.registerBean(OutsideIssuer.class, () -> issuer);
                        }
                        // Before the port opens, so that a server which answers can be signed in to.
                        context.registerBean(AdminPassword.class, () -> adminPassword(context.getBean(Users.class)));
                    })
                    .run(webOptions()));
        }
    }

    private String[] webOptions() {
        List<String> options =
                new ArrayList<>(List.of("--server.address=" + settings.host(), "--server.port=" + settings.port()));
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

    private void checkPort() {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(settings.host(), settings.port()));
        } catch (IOException | IllegalArgumentException e) {
            throw new StartFailure("Cannot listen on " + settings.host() + ":" + settings.port() + " (" + e.getMessage()
                    + "). Stop the program that uses the port, or choose another with --port.");
        }
    }

    /** The operating system gives the lock up when the process dies, however it dies. */
    private void lockHome() throws IOException {
        PrivateFiles.createFolder(settings.home());
        FileChannel lock = remember(
                FileChannel.open(settings.home().resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        if (lock.tryLock() == null) {
            throw new StartFailure("Another server is using the home folder " + settings.home()
                    + ". Stop it, or choose another with --home.");
        }
    }

    private DataSource startDatabase() throws IOException {
        DatabaseAddress address = settings.database() != null
                ? settings.database()
                : remember(new EmbeddedDatabase(settings.home())).address();
        HikariDataSource pool = remember(new HikariDataSource());
        pool.setJdbcUrl(address.url());
        pool.setUsername(address.user());
        pool.setPassword(address.password());
        pool.setMinimumIdle(2);
        try {
            SCHEMAS.forEach(schema -> Flyway.configure()
                    .dataSource(pool)
                    .schemas(schema)
                    .locations("db/" + schema)
                    // By default a schema from a later release would be used as if it were ours.
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate());
        } catch (FlywayValidateException e) {
            throw new StartFailure(
                    "The catalog in " + settings.home()
                            + " was written by another version of Caspian. Start that one or a later one, or choose another --home.");
        }
        return pool;
    }

    private AdminPassword adminPassword(Users users) {
        try {
            return AdminPassword.provide(users, settings.home(), settings.adminPassword());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

    AdminPassword adminPassword() {
        return component(AdminPassword.class);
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
