package dev.caspian.gateway;

import dev.caspian.engine.error.CaspianException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.MissingRequestValueException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns failures outside an action into JSON. What is not handled here reaches {@link JsonErrorValve}. */
@RestControllerAdvice
class FailureAdvice {
    @ExceptionHandler
    void explained(CaspianException failure, HttpServletResponse response) throws IOException {
        HttpStatus status = switch (failure.code()) {
            case SESSION_NOT_FOUND, CASLIB_NOT_FOUND, TABLE_NOT_FOUND -> HttpStatus.NOT_FOUND;
            case SESSION_EXPIRED -> HttpStatus.GONE;
            case ACCESS_DENIED -> HttpStatus.FORBIDDEN;
            case USER_EXISTS, CASLIB_EXISTS, TABLE_EXISTS -> HttpStatus.CONFLICT;
            default -> HttpStatus.BAD_REQUEST;
        };
        new Failure(failure.code().status(), failure.getMessage()).send(status, response);
    }

    @ExceptionHandler
    void incomplete(MissingRequestValueException failure, HttpServletResponse response) throws IOException {
        new Failure("Bad Request.", String.valueOf(failure.getBody().getDetail()))
                .send(HttpStatus.BAD_REQUEST, response);
    }

    @ExceptionHandler(HttpMessageNotReadableException.class)
    void unreadable(HttpServletResponse response) throws IOException {
        new Failure(
                        "Bad Request.",
                        "The body is not the JSON that this operation takes. /swagger-ui.html shows its form.")
                .send(HttpStatus.BAD_REQUEST, response);
    }
}
