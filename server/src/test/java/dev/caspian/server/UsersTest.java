package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestServer.Shape.class)
class UsersTest {
    private final TestServer server;
    private final Client admin;
    private final Client user;
    private final String path;

    UsersTest(TestServer.Shape shape) {
        server = shape.server();
        admin = server.admin();
        user = server.newUser("team");
        path = "/api/users/" + user.user;
    }

    private static int status(Client client) {
        return client.send("GET", "/cas", "").statusCode();
    }

    private Client withPassword(String password) {
        return new Client(server.url, Client.basic(user.user, password));
    }

    @Test
    void aNewPasswordEndsTheOldOneAndItsTokensAtOnce() {
        String token = Client.parse(
                        user.send("POST", "/SASLogon/oauth/token?username=" + user.user + "&password=secret", "")
                                .body())
                .get("access_token")
                .asString();
        Client bearer = new Client(server.url, "Bearer " + token);
        assertThat(List.of(status(user), status(bearer))).containsOnly(200);
        assertThat(bearer.send("PATCH", path, Client.json("{'password': 'new'}"))
                        .body())
                .contains("currentPassword");
        assertThat(user.send("PATCH", path, Client.json("{'groups': ['administrators'], 'currentPassword': 'secret'}"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(user.send("PATCH", "/api/users/admin", Client.json("{'password': 'x', 'currentPassword': 'secret'}"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(user.send("PATCH", path, Client.json("{'password': 'new', 'currentPassword': 'secret'}"))
                        .statusCode())
                .isEqualTo(200);
        assertThat(List.of(status(user), status(bearer), status(withPassword("new"))))
                .containsExactly(401, 401, 200);
        assertThat(admin.get("/api/audit?user=" + user.user))
                .contains(
                        "Signed in with a password from 127.0.0.1",
                        "Took a token",
                        "Wrong user name or password",
                        "Changed the password")
                .doesNotContain("secret");
    }

    @Test
    void groupsChangeInRunningSessions() {
        assertThat(user.run("userInfo", "").at("/userInfo/groups").toString()).isEqualTo("[\"team\"]");
        admin.send("PATCH", path, Client.json("{'groups': ['G" + user.user + "']}"));
        assertThat(user.run("userInfo", "").at("/userInfo/groups/0").asString()).isEqualTo("g" + user.user);
        assertThat(Client.parse(admin.get("/api/users?group=g" + user.user)).findValuesAsString("name"))
                .containsExactly(user.user);
        assertThat(user.send("GET", "/api/users", "").statusCode()).isEqualTo(403);
        assertThat(admin.send("PATCH", "/api/users/admin", Client.json("{'groups': []}"))
                        .statusCode())
                .isEqualTo(400);
        assertThat(admin.send("DELETE", "/api/users/admin", "").statusCode()).isEqualTo(400);
    }

    @Test
    void aLaterUserOfTheSameNameInheritsNothing() {
        try (Lab lab = new Lab(server)) {
            lab.control("", user.user, "Grant", "ReadInfo");
            user.upload("t", "x\n1\n");
            user.run("save", "{'table': 't'}");
            user.run("promote", "{'name': 't'}");
            assertThat(admin.send("DELETE", path, "").statusCode()).isEqualTo(204);
            assertThat(status(user)).isEqualTo(401);
            admin.send("POST", "/api/users", Client.json("{'name': '" + user.user + "', 'password': 'secret'}"));
            assertThat(user.send("POST", user.sessionPath() + "/actions/ping", "")
                            .statusCode())
                    .isEqualTo(404);
            assertThat(user.get("/api/tables?caslib=casuser")).isEqualTo("[]");
            assertThat(user.get("/api/caslibs/casuser/files")).isEqualTo("[]");
            assertThat(user.get("/api/caslibs")).doesNotContain(lab.name);
        }
    }

    @Test
    void aCrowdOfGuessesIsTurnedAwayAndTheOwnerStillGetsIn() {
        IntStream.range(0, 4)
                .forEach(guess ->
                        assertThat(status(withPassword("guess" + guess))).isEqualTo(401));
        try (ExecutorService threads = Executors.newFixedThreadPool(8)) {
            List<CompletableFuture<Integer>> guesses = IntStream.range(0, 8)
                    .mapToObj(guess -> CompletableFuture.supplyAsync(
                            () -> status(withPassword(guess % 2 == 0 ? "secret" : "more" + guess)), threads))
                    .toList();
            assertThat(guesses.stream().map(CompletableFuture::join)).contains(429);
        }
        assertThat(status(user)).isEqualTo(200);
        assertThat(status(admin)).isEqualTo(200);
    }
}
