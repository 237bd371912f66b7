package dev.caspian.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.caspian.session.user.Users;
import java.io.IOException;
import java.io.Serial;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.pem.PemSslStoreBundle;
import org.springframework.boot.ssl.pem.PemSslStoreDetails;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import picocli.CommandLine.Option;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The server that a client command talks to, and who it is there. */
final class RemoteServer {
    /** A request that did not succeed. The message says why. */
    static final class Refusal extends Exception {
        @Serial
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    @Option(names = "--url", paramLabel = "URL", description = "The server (default: ${DEFAULT-VALUE}).")
    URI url = URI.create("http://127.0.0.1:8777");

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Where to find admin's password if CASPIAN_PASSWORD is not set (default: ~/.caspian).")
    Path home = Path.of(System.getProperty("user.home"), ".caspian");

    @Option(names = "--trust", paramLabel = "FILE", description = "A PEM certificate to trust, in place of the JDK's.")
    @Nullable
    Path trusted;

    String user() {
        return requireNonNullElse(System.getenv("CASPIAN_USER"), Users.ADMIN);
    }

    /** The local home's password is never sent to another machine. */
    String password() throws IOException, Refusal {
        String given = System.getenv("CASPIAN_PASSWORD");
        Path file = AdminPassword.file(home);
        if (given != null) {
            return given;
        }
        if (user().equals(Users.ADMIN)
                && Files.isReadable(file)
                && Set.of("127.0.0.1", "localhost", "[::1]").contains(String.valueOf(url.getHost()))) {
            return Files.readString(file).strip();
        }
        throw new Refusal("Set CASPIAN_USER and CASPIAN_PASSWORD to your own credentials.");
    }

    JsonNode send(String method, String path, Map<String, ?> body) throws InterruptedException, Refusal {
        try (HttpClient client = client()) {
            HttpRequest request = HttpRequest.newBuilder(url.resolve(path))
                    .header(
                            HttpHeaders.AUTHORIZATION,
                            "Basic " + HttpHeaders.encodeBasicAuth(user(), password(), UTF_8))
                    .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                    .method(
                            method,
                            body.isEmpty()
                                    ? HttpRequest.BodyPublishers.noBody()
                                    : HttpRequest.BodyPublishers.ofString(
                                            JsonMapper.shared().writeValueAsString(body)))
                    .build();
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            JsonNode answer = JsonMapper.shared().readTree(response.body());
            if (response.statusCode() == HttpStatus.UNAUTHORIZED.value()) {
                throw new Refusal("The server does not know " + user()
                        + " with that password. Check CASPIAN_USER and CASPIAN_PASSWORD.");
            }
            if (response.statusCode() >= 300) {
                throw new Refusal(
                        answer.path("details").asString("The server answered " + response.statusCode() + "."));
            }
            return answer;
        } catch (SSLException e) {
            throw new Refusal("The certificate of " + url
                    + " is not trusted, or it has no TLS. Check --url, or name its certificate with --trust.");
        } catch (IOException
                | UncheckedIOException
                | JacksonException
                | IllegalArgumentException
                | IllegalStateException e) {
            throw new Refusal(
                    "No Caspian server answered at " + url + " (" + e + "). Start one, or check --url and --trust.");
        }
    }

    private HttpClient client() {
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(10));
        if (trusted != null) {
            client.sslContext(SslBundle.of(new PemSslStoreBundle(
                            null,
                            PemSslStoreDetails.forCertificate(trusted.toUri().toString())))
                    .createSslContext());
        }
        return client.build();
    }
}
