package dev.caspian.session.user;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import dev.caspian.engine.error.ErrorCode;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "users", description = "Users and tokens")
class UserEndpoints {
    record NewUser(
            @Nullable String name,
            @Nullable String password,
            @Nullable List<String> groups) {}

    record User(String name, List<String> groups) {}

    private final Users users;

    UserEndpoints(Users users) {
        this.users = users;
    }

    @PostMapping("/api/users")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Creates a user; for administrators")
    User createUser(Caller caller, @RequestBody NewUser user) {
        if (!caller.isAdministrator()) {
            throw ErrorCode.ACCESS_DENIED.error("Only a member of the group administrators may create users.");
        }
        Caller created = users.create(
                requireNonNullElse(user.name(), ""),
                requireNonNullElse(user.password(), ""),
                requireNonNullElse(user.groups(), List.of()));
        return new User(created.name(), created.groups());
    }

    /** The content type is fixed, because SWAT asks for one that no server sends. */
    @PostMapping("/SASLogon/oauth/token")
    @Operation(summary = "Gives a bearer token for a user name and a password")
    ResponseEntity<Map<String, Object>> createToken(
            @RequestParam(name = "grant_type", defaultValue = "password") String grantType,
            @RequestParam String username,
            @RequestParam String password) {
        if (!grantType.equals("password")) {
            return json(
                    HttpStatus.BAD_REQUEST,
                    Map.of("error", "unsupported_grant_type", "details", "Use grant_type=password."));
        }
        return users.byPassword(new Identities.Credentials(username, password))
                .map(caller -> json(
                        HttpStatus.OK,
                        Map.of(
                                "access_token",
                                users.issueToken(caller),
                                "token_type",
                                "bearer",
                                "expires_in",
                                Users.TOKEN_LIFE.toSeconds())))
                .orElseGet(() -> json(
                        HttpStatus.UNAUTHORIZED,
                        Map.of("error", "invalid_grant", "details", "The user name or the password is wrong.")));
    }

    private static ResponseEntity<Map<String, Object>> json(HttpStatus status, Map<String, Object> body) {
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(body);
    }
}
