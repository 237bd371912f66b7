package dev.caspian.api.session;

import java.util.Optional;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** Says who is calling. */
@ResponseBody
@HttpExchange("/internal/identities")
public interface Identities {
    /** @param address where the request came from */
    record Credentials(String user, String password, String address) {
        @Override
        public String toString() {
            return user;
        }
    }

    /** After several wrong passwords it answers late, and fails if too many attempts are waiting. */
    @PostExchange("/by-password")
    Optional<Caller> byPassword(@RequestBody Credentials credentials);

    @PostExchange("/by-token")
    Optional<Caller> byToken(@RequestBody String token);

    @PostExchange("/named")
    Optional<Caller> named(@RequestBody String user);
}
