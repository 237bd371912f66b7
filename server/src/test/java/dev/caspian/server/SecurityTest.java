package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecurityTest {
    private final TestServer server = TestServer.alone();
    private final Client stranger = new Client(server.url, "");

    @Test
    void onlyHealthAndTheApiBrowserAreOpen() {
        assertThat(stranger.send("GET", "/actuator/health", "").body()).contains("UP");
        assertThat(stranger.send("GET", "/swagger-ui/index.html", "").statusCode())
                .isEqualTo(200);
        for (Client refused : List.of(
                stranger,
                new Client(server.url, Client.basic("admin", "wrong")),
                new Client(server.url, "Bearer wrong"))) {
            for (String path : List.of("/cas", "/cas/sessions", "/cas-shared-default-http/cas/nodes", "/api/users")) {
                HttpResponse<String> response = refused.send("GET", path, "");
                assertThat(response.statusCode()).isEqualTo(401);
                assertThat(Client.parse(response.body()).has("details")).isTrue();
            }
        }
        assertThat(server.admin().send("POST", "/internal/sessions/list", "{}").statusCode())
                .isEqualTo(404);
    }

    @Test
    void aPasswordBuysAToken() {
        Client oauthClient = new Client(server.url, Client.basic("SWAT", ""));
        Function<String, HttpResponse<String>> ask = password -> oauthClient.send(
                "POST",
                "/SASLogon/oauth/token",
                "grant_type=password&username=Admin&password=" + password,
                "Content-Type",
                "application/x-www-form-urlencoded",
                "Accept",
                "application/vnd.other+json");
        assertThat(ask.apply("wrong").statusCode()).isEqualTo(401);
        try (Client bearer = new Client(
                server.url,
                "Bearer "
                        + Client.parse(ask.apply(TestServer.PASSWORD).body())
                                .get("access_token")
                                .asString())) {
            assertThat(bearer.run("userInfo", "").at("/userInfo/userId").asString())
                    .isEqualTo("admin");
        }
    }

    @Test
    void usersAreKeptApart() {
        try (Client admin = server.admin();
                Client user = server.newUser()) {
            admin.upload("private", "x\n1\n");
            assertThat(user.send("POST", admin.sessionPath() + "/actions/ping", "")
                            .statusCode())
                    .isEqualTo(404);
            assertThat(user.send("DELETE", admin.sessionPath(), "").statusCode())
                    .isEqualTo(404);
            assertThat(user.fail("tableInfo", "{'caslib': 'CASUSER(admin)'}"))
                    .contains("does not exist in this session");
            admin.run("promote", "{'name': 'private'}");
            assertThat(user.fail("numRows", "{'table': 'private'}")).doesNotContain("admin");
            admin.run("dropTable", "{'name': 'private'}");
            admin.run("addCaslib", "{'name': 'vault', 'path': '" + server.home + "', 'session': false}");
            assertThat(user.fail("fileInfo", "{'caslib': 'vault'}")).contains("does not exist in this session");
            admin.run("dropCaslib", "{'caslib': 'vault'}");
            assertThat(Client.failure(user.callUpload(
                            "{'casOut': {'caslib': 'Samples', 'name': 'orders', 'promote': true, 'replace': true}}",
                            "x\n1\n")))
                    .contains("Access denied.");
            assertThat(Client.rows(user.run("listSessions", "").get("Session"))).hasSize(1);
            assertThat(user.fail("dropTable", "{'caslib': 'Samples', 'name': 'orders'}"))
                    .contains("Access denied.");
            assertThat(user.send("POST", "/api/users", Client.json("{'name': 'x', 'password': 'y'}"))
                            .statusCode())
                    .isEqualTo(403);
            assertThat(admin.send("POST", "/api/users", Client.json("{'name': 'ADMIN', 'password': 'y'}"))
                            .statusCode())
                    .isEqualTo(409);
        }
    }

    @Test
    void aUsersCaslibStaysUnderTheAllowedPath() throws IOException {
        Path own = Files.createTempDirectory(server.files, "own");
        Path escape = Files.createSymbolicLink(own.resolve("escape"), server.home);
        try (Client user = server.newUser()) {
            for (Path refused : List.of(server.home, escape, own.resolve("../.."))) {
                assertThat(user.fail("addCaslib", "{'name': 'c', 'path': '" + refused + "'}"))
                        .contains("--allow-path");
            }
            user.run("addCaslib", "{'name': 'c', 'path': '" + own + "', 'subdirs': true}");
            assertThat(user.fail("loadTable", "{'path': 'escape/postgres-password'}"))
                    .contains("leaves the caslib");
        }
    }

    @Test
    void aPageOfAnotherSiteCannotAct() {
        assertThat(server.admin()
                        .send("POST", "/cas/actions/ping", "", "Sec-Fetch-Site", "cross-site")
                        .statusCode())
                .isEqualTo(403);
        assertThat(server.admin()
                        .send("POST", "/cas/actions/ping", "", "Origin", "http://example.invalid")
                        .statusCode())
                .isEqualTo(403);
        assertThat(server.admin()
                        .send("POST", "/cas/actions/ping", "", "Origin", server.url)
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void theEmbeddedDatabaseWantsItsPassword(@TempDir Path home) throws Exception {
        try (EmbeddedDatabase database = new EmbeddedDatabase(home)) {
            DatabaseAddress address = database.address();
            DriverManager.getConnection(address.url(), address.user(), address.password())
                    .close();
            assertThatThrownBy(() -> DriverManager.getConnection(address.url(), address.user(), "wrong")
                            .close())
                    .hasMessageContaining("password authentication failed");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("postgres-password"))))
                    .isEqualTo("rw-------");
        }
    }
}
