package dev.caspian.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server started as a user starts one, and a session on it. */
final class CaspianProcess implements AutoCloseable {
    private final String password = UUID.randomUUID().toString();
    private final Process process;
    private final String url;
    private final String session;

    CaspianProcess(Path home) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        url = "http://127.0.0.1:" + port;
        ProcessBuilder command = new ProcessBuilder(
                        System.getProperty("caspian.launcher"), "serve", "--port=" + port, "--home=" + home)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("CASPIAN_ADMIN_PASSWORD", password);
        process = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        if (process.inputReader().lines().noneMatch(line -> line.contains(url))) {
            throw new IOException("The server did not start.");
        }
        session = json(send("PUT", "/cas/sessions", "")).required("session").asString();
    }

    byte[] send(String method, String path, String body) throws IOException {
        try (InputStream reply = open(method, path, body)) {
            return reply.readAllBytes();
        }
    }

    /** The milliseconds until the last byte of a table of the active caslib has been read, and thrown away. */
    double download(String table, String format) throws IOException {
        long started = System.nanoTime();

        try (InputStream reply =
                open("GET", "/api/tables/bench/" + table + "/rows?format=" + format + "&session=" + session, "")) {
            reply.transferTo(OutputStream.nullOutputStream());
        }
        return (System.nanoTime() - started) / 1e6;
    }

    private InputStream open(String method, String path, String body) throws IOException {
        // This client blocks in the calling thread, as curl does. The newer one adds thread hand-offs to every request.
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url + path).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setRequestProperty(
                "Authorization", "Basic " + Base64.getEncoder().encodeToString(("admin:" + password).getBytes(UTF_8)));
        connection.setRequestProperty("Content-Type", "application/json");
        if (!body.isEmpty()) {
            connection.setDoOutput(true);
            connection.getOutputStream().write(body.getBytes(UTF_8));
        }
        return connection.getInputStream();
    }

    /** The milliseconds until the last byte of the reply. */
    double time(String action, Map<String, ?> parameters) throws IOException {
        String body = JsonMapper.shared().writeValueAsString(parameters);
        long started = System.nanoTime();
        byte[] reply = send("POST", "/cas/sessions/" + session + "/actions/" + action, body);
        double millis = (System.nanoTime() - started) / 1e6;
        results(reply);
        return millis;
    }

    JsonNode run(String action, Map<String, ?> parameters) throws IOException {
        return results(send(
                "POST",
                "/cas/sessions/" + session + "/actions/" + action,
                JsonMapper.shared().writeValueAsString(parameters)));
    }

    private static JsonNode results(byte[] body) throws IOException {
        JsonNode reply = json(body);
        if (reply.path("status").asInt(-1) != 0) {
            throw new IOException("The action failed: " + reply);
        }
        return reply.required("results");
    }

    static JsonNode json(byte[] body) {
        return JsonMapper.shared().readTree(body);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
