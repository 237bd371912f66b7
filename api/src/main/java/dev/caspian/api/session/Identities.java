package dev.caspian.api.session;

import java.util.Optional;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** Says who is calling. */
@HttpExchange("/internal/identities")
public interface Identities {
    record Credentials(String user, String password) {
        @Override
        public String toString() {
            return user;
        }
    }

    @PostExchange("/by-password")
    Optional<Caller> byPassword(@RequestBody Credentials credentials);

    @PostExchange("/by-token")
    Optional<Caller> byToken(@RequestBody String token);
}
