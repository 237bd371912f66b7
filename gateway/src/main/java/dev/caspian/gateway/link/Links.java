package dev.caspian.gateway.link;

import static java.util.Objects.requireNonNull;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.gateway.web.RequestIds;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import tools.jackson.databind.json.JsonMapper;

/** This process's connections to the other services. */
public final class Links implements AutoCloseable {
    /** Long enough for a service to start. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Duration PAUSE = Duration.ofMillis(200);

    interface Exchange<T> {
        T run() throws IOException;
    }

    private final Map<ServiceName, URI> addresses;
    private final Passes passes;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    public Links(Map<ServiceName, URI> addresses, Passes passes) {
        this.addresses = addresses;
        this.passes = passes;
    }

    URI address(ServiceName service) {
        return requireNonNull(addresses.get(service));
    }

    Passes passes() {
        return passes;
    }

    HttpClient http() {
        return http;
    }

    /** A call through it fails as the method itself would. */
    public <T> T client(ServiceName service, Class<T> type) {
        return HttpServiceProxyFactory.builderFor(RestClientAdapter.create(rest(service)))
                .build()
                .createClient(type);
    }

    RestClient rest(ServiceName service) {
        return RestClient.builder()
                .baseUrl(address(service))
                .requestFactory(new JdkClientHttpRequestFactory(http))
                .defaultHeader(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .requestInterceptor((request, body, execution) -> patiently(service, () -> {
                    request.getHeaders().set(Passes.HEADER, passes.internal());
                    request.getHeaders().set(RequestIds.HEADER, RequestIds.current());
                    return execution.execute(request, body);
                }))
                .defaultStatusHandler(status -> status.value() == Fault.STATUS, (_, response) -> {
                    throw JsonMapper.shared()
                            .readValue(response.getBody(), Fault.class)
                            .toException();
                })
                .build();
    }

    /** Tries again only while no connection can be made, so nothing is ever done twice. */
    <T> T patiently(ServiceName service, Exchange<T> exchange) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return exchange.run();
            } catch (ConnectException e) {
                if (Instant.now().isAfter(deadline) || Thread.currentThread().isInterrupted()) {
                    throw ErrorCode.UNAVAILABLE.error(
                            "The %s does not answer. Ask an administrator to start it.", service.title());
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            } catch (IOException e) {
                throw ErrorCode.UNAVAILABLE.error(
                        "The %s stopped during the request, which may or may not have taken effect. Check before you repeat it.",
                        service.title());
            }
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
