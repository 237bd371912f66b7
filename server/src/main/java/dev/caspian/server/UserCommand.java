package dev.caspian.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(
        name = "user",
        description = "Manages the users of a running server, as CASPIAN_USER with CASPIAN_PASSWORD.",
        footer = "A new password is asked for on a terminal, and otherwise read from standard input.")
final class UserCommand {
    private static final String USERS = "/api/users";

    @Spec
    @Nullable
    CommandSpec command;

    @Command(name = "list", description = "Lists the users and their groups.")
    void list(@Mixin RemoteServer server) throws Exception {
        server.send("GET", USERS, Map.of()).forEach(this::print);
    }

    @Command(name = "add", description = "Creates a user.")
    void add(
            @Mixin RemoteServer server,
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = {"--group", "--groups"},
                            split = ",",
                            paramLabel = "GROUP",
                            description = "The user's groups.")
                    @Nullable
                    List<String> groups)
            throws Exception {
        print(server.send(
                "POST",
                USERS,
                Map.of("name", name, "password", newPassword(), "groups", requireNonNullElse(groups, List.of()))));
    }

    @Command(name = "password", description = "Sets a user's password, and ends their tokens.")
    void password(@Mixin RemoteServer server, @Parameters(paramLabel = "NAME") String name) throws Exception {
        print(server.send(
                "PATCH", path(name), Map.of("password", newPassword(), "currentPassword", server.password())));
    }

    @Command(name = "groups", description = "Puts a user in these groups, and in no others.")
    void groups(
            @Mixin RemoteServer server,
            @Parameters(index = "0", paramLabel = "NAME") String name,
            @Parameters(index = "1..*", split = ",", paramLabel = "GROUP") @Nullable List<String> groups)
            throws Exception {
        print(server.send("PATCH", path(name), Map.of("groups", requireNonNullElse(groups, List.of()))));
    }

    @Command(name = "remove", description = "Removes a user, with their sessions and personal tables.")
    void remove(@Mixin RemoteServer server, @Parameters(paramLabel = "NAME") String name) throws Exception {
        server.send("DELETE", path(name), Map.of());
    }

    private static String path(String name) {
        return USERS + "/" + UriUtils.encodePathSegment(name, UTF_8);
    }

    /** Never an argument, which other users of the machine could see. */
    @SuppressWarnings("SystemConsoleNull") // it is null again from JDK 25 on
    private static String newPassword() throws IOException, RemoteServer.Refusal {
        Console terminal = System.console();
        if (terminal == null || !terminal.isTerminal()) {
            return requireNonNullElse(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
        }
        char[] password = terminal.readPassword("New password: ");
        if (password == null || !Arrays.equals(password, terminal.readPassword("Again: "))) {
            throw new RemoteServer.Refusal("The two passwords differ. Nothing was changed.");
        }
        return new String(password);
    }

    private void print(JsonNode user) {
        String groups =
                user.required("groups").valueStream().map(JsonNode::asString).collect(Collectors.joining(","));
        requireNonNull(command)
                .commandLine()
                .getOut()
                .println(user.required("name").asString() + "\t" + groups);
    }
}
