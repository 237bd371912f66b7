package dev.caspian.session.user;

import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "users", description = "Users, groups and tokens")
class TokenEndpoint {
    private final Identities identities;
    private final Users users;
    private final Audit audit;

    TokenEndpoint(Identities identities, Users users, Audit audit) {
        this.identities = identities;
        this.users = users;
        this.audit = audit;
    }

    /** The content type is fixed, because SWAT asks for one that no server sends. */
    @PostMapping("/SASLogon/oauth/token")
    @Operation(summary = "Gives a bearer token for a user name and a password")
    ResponseEntity<Map<String, Object>> createToken(
            @RequestParam(name = "grant_type", defaultValue = "password") String grantType,
            @RequestParam String username,
            @RequestParam String password,
            HttpServletRequest request) {
        if (!grantType.equals("password")) {
            return json(
                    HttpStatus.BAD_REQUEST,
                    Map.of("error", "unsupported_grant_type", "details", "Use grant_type=password."));
        }
        Optional<Caller> caller =
                identities.byPassword(new Identities.Credentials(username, password, request.getRemoteAddr()));
        if (caller.isEmpty()) {
            return json(
                    HttpStatus.UNAUTHORIZED,
                    Map.of("error", "invalid_grant", "details", "The user name or the password is wrong."));
        }
        audit.record(new Audit.Event(
                caller.get().name(), Audit.Kind.SIGN_IN, "Took a token from " + request.getRemoteAddr()));
        return json(
                HttpStatus.OK,
                Map.of(
                        "access_token",
                        users.issueToken(caller.get()),
                        "token_type",
                        "bearer",
                        "expires_in",
                        Users.TOKEN_LIFE.toSeconds()));
    }

    private static ResponseEntity<Map<String, Object>> json(HttpStatus status, Map<String, Object> body) {
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(body);
    }
}
