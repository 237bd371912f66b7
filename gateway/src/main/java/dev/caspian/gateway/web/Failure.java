package dev.caspian.gateway.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.error.CaspianException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** The body of a failure outside an action. python-swat shows both texts. */
public record Failure(String error, String details) {
    static Failure of(int status) {
        String reason = Optional.ofNullable(HttpStatus.resolve(status))
                .map(HttpStatus::getReasonPhrase)
                .orElse("Error");
        return new Failure(
                reason + ".",
                switch (status) {
                    case 404, 405 -> "There is no such operation. /swagger-ui.html lists them all.";
                    case 500 -> "The server failed. Its log has the details.";
                    default ->
                        "The request is malformed, or its headers are longer than 1 MB. In a URL, escape spaces, % (as %25) and letters outside ASCII. /swagger-ui.html shows each operation's form.";
                });
    }

    public static void send(CaspianException failure, HttpServletResponse response) throws IOException {
        HttpStatus status = switch (failure.code()) {
            case SESSION_NOT_FOUND,
                    USER_NOT_FOUND,
                    RESULT_NOT_FOUND,
                    CASLIB_NOT_FOUND,
                    TABLE_NOT_FOUND,
                    FILE_NOT_FOUND -> HttpStatus.NOT_FOUND;
            case SESSION_EXPIRED -> HttpStatus.GONE;
            case ACCESS_DENIED -> HttpStatus.FORBIDDEN;
            case TOO_MANY_ATTEMPTS -> HttpStatus.TOO_MANY_REQUESTS;
            case USER_EXISTS, CASLIB_EXISTS, TABLE_EXISTS -> HttpStatus.CONFLICT;
            case TABLE_LOST, DISK_FAILURE, OUT_OF_MEMORY -> HttpStatus.INTERNAL_SERVER_ERROR;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.BAD_REQUEST;
        };
        new Failure(failure.code().status(), failure.getMessage()).send(status, response);
    }

    String toJson() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    public void send(HttpStatus status, HttpServletResponse response) throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.getOutputStream().write(toJson().getBytes(UTF_8));
    }
}
