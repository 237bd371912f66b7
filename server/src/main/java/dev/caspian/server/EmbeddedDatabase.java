package dev.caspian.server;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** PostgreSQL as a child process, on loopback and behind a password. */
final class EmbeddedDatabase implements Closeable {
    private static final String USER = "postgres";
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);

    private final EmbeddedPostgres postgres;
    private final String password;
    private final FileChannel lock;

    EmbeddedDatabase(Path home) throws IOException {
        lock = HomeLock.take(home, "database");
        Path data = home.resolve("postgres");
        Path rules = home.resolve("postgres-access.conf");
        password = PrivateFiles.secret(home.resolve("postgres-password"));
        stopOrphan(data);
        // The rules file is written last, so without it the first start did not finish and the password may not be set.
        boolean first = !Files.exists(rules);
        if (first) {
            try (EmbeddedPostgres unprotected = builder(home, data).start();
                    Connection connection = unprotected.getPostgresDatabase().getConnection();
                    Statement statement = connection.createStatement()) {
                statement.execute("alter role " + USER + " password '" + password + "'");
            } catch (SQLException e) {
                throw new IOException(e);
            }
            Files.writeString(
                    rules,
                    "host all all 127.0.0.1/32 scram-sha-256\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.SYNC);
        }
        postgres = builder(home, data)
                .setServerConfig("hba_file", rules.toString())
                .setConnectConfig("password", password)
                .start();
    }

    private EmbeddedPostgres.Builder builder(Path home, Path data) {
        return EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(home.resolve("postgres-program").toFile())
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPGStartupWait(Duration.ofSeconds(60))
                .setLocaleConfig("locale", "C")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                // The library turns both off, as befits tests.
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on");
    }

    /** A killed server leaves its PostgreSQL running. The home's lock shows that no live server owns it. */
    private static void stopOrphan(Path data) throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> orphan = Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("\\d{1,18}"))
                .flatMap(line -> ProcessHandle.of(Long.parseLong(line)).stream())
                .filter(process -> process.info()
                        .commandLine()
                        .filter(line -> line.contains("postgres") && line.contains(data.toString()))
                        .isPresent())
                .findFirst();
        if (orphan.isPresent()) {
            orphan.get().destroy();
            Instant deadline = Instant.now().plus(LONGEST_STOP);
            while (Files.exists(pidFile) && orphan.get().isAlive()) {
                if (Instant.now().isAfter(deadline)) {
                    throw new StartFailure("The PostgreSQL of an earlier start (process "
                            + orphan.get().pid() + ") does not stop. End it, and start again.");
                }
                LockSupport.parkNanos(20_000_000);
            }
        }
        Files.deleteIfExists(pidFile);
    }

    DatabaseAddress address() {
        return new DatabaseAddress("jdbc:postgresql://127.0.0.1:" + postgres.getPort() + "/postgres", USER, password);
    }

    @Override
    public void close() {
        try (lock) {
            postgres.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
