package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.caspian.grid.Grid;
import dev.caspian.grid.GridSettings;
import dev.caspian.grid.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;
import tools.jackson.databind.json.JsonMapper;

/** Real servers that the tests share. They start on first use and stop with the JVM. */
final class TestServer {
    static final String PASSWORD = "test-password";

    private static TestServer alone;
    private static TestServer threeMembers;

    final Path files;
    final Path home;
    final String url;
    private final CaspianServer server;

    static synchronized TestServer alone() {
        alone = alone != null ? alone : new TestServer(1);
        return alone;
    }

    /** With blocks of a few rows, so that every table is spread over all of them. */
    static synchronized TestServer threeMembers() {
        threeMembers = threeMembers != null ? threeMembers : new TestServer(3);
        return threeMembers;
    }

    private TestServer(int members) {
        try {
            Path root = Files.createTempDirectory(
                    "caspian-test", PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxr-xr-x")));
            files = Files.createDirectory(root.resolve("files"));
            home = root.resolve("home");
            List<GridSettings> grid = members == 1
                    ? List.of(GridSettings.alone(root.resolve("tables")))
                    : cluster(members, root.resolve("tables"));
            List<Grid> workers =
                    grid.stream().limit(members - 1L).map(Grid::new).toList();
            server = new CaspianServer(new ServerSettings(
                    "127.0.0.1", 0, home, List.of(files), PASSWORD, grid.getLast(), containerDatabase(), null, null));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                workers.forEach(Grid::close);
                FileSystemUtils.deleteRecursively(root.toFile());
            }));
            server.start();
            url = "http://127.0.0.1:" + server.port();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<GridSettings> cluster(int members, Path disk) throws IOException {
        String name = UUID.randomUUID().toString();
        List<String> peers = new ArrayList<>();
        List<GridSettings> settings = new ArrayList<>();
        while (settings.size() < members) {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                peers.add("127.0.0.1:" + free.getLocalPort());
                settings.add(
                        new GridSettings(name, "127.0.0.1", free.getLocalPort(), List.copyOf(peers), 1 << 30, 7, disk));
            }
        }
        return settings;
    }

    /** A PostgreSQL container where there is Docker, and otherwise null, for the embedded one. */
    private static DatabaseAddress containerDatabase() {
        boolean configured = System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock"));
        if (!configured || !DockerClientFactory.instance().isDockerAvailable()) {
            return null;
        }
        PostgreSQLContainer container = new PostgreSQLContainer("postgres:17-alpine");
        container.start();
        return new DatabaseAddress(container.getJdbcUrl(), container.getUsername(), container.getPassword());
    }

    Client admin() {
        return new Client(url, Client.basic("admin", PASSWORD));
    }

    Client newUser(String... groups) {
        String name = "u" + UUID.randomUUID();
        assertThat(admin().send(
                                "POST",
                                "/api/users",
                                Client.json("{'name': '" + name + "', 'password': 'secret', 'groups': "
                                        + JsonMapper.shared().writeValueAsString(groups) + "}"))
                        .statusCode())
                .isEqualTo(201);
        return new Client(url, Client.basic(name, "secret"));
    }

    int blockRows() {
        return server.component(Grid.class).blockRows();
    }

    long tableBytes() {
        return server.component(Grid.class).nodes().stream()
                .mapToLong(Node::tableBytes)
                .sum();
    }

    <T> T component(Class<T> type) {
        return server.component(type);
    }
}
