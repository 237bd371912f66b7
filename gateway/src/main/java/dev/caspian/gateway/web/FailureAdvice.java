package dev.caspian.gateway.web;

import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.Hints;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.core.Authentication;
import org.springframework.web.bind.MissingRequestValueException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Turns failures outside an action into JSON. What is not handled here reaches {@link JsonErrorValve}. */
@RestControllerAdvice
class FailureAdvice {
    private final Audit audit;

    FailureAdvice(Audit audit) {
        this.audit = audit;
    }

    @ExceptionHandler
    void explained(CaspianException failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (request.getUserPrincipal() instanceof Authentication signedIn
                && signedIn.getPrincipal() instanceof Caller caller) {
            audit.failure(caller, request.getMethod() + " " + Hints.shorten(request.getRequestURI()), failure);
        }
        if (response.isCommitted()) {
            // Tomcat then breaks the connection, so that half a download does not look whole.
            throw failure;
        }
        // A download may have begun.
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        Failure.send(failure, response);
    }

    @ExceptionHandler
    void mistyped(MethodArgumentTypeMismatchException failure, HttpServletResponse response) throws IOException {
        badRequest(
                "The value of '" + failure.getName() + "' is not of its type. /swagger-ui.html shows what it takes.",
                response);
    }

    @ExceptionHandler
    void incomplete(MissingRequestValueException failure, HttpServletResponse response) throws IOException {
        badRequest(String.valueOf(failure.getBody().getDetail()), response);
    }

    @ExceptionHandler(InvalidParameterException.class)
    void undecodable(HttpServletResponse response) throws IOException {
        Failure.of(HttpStatus.BAD_REQUEST.value()).send(HttpStatus.BAD_REQUEST, response);
    }

    @ExceptionHandler(HttpMessageNotReadableException.class)
    void unreadable(HttpServletResponse response) throws IOException {
        badRequest("The body is not the JSON that this operation takes. /swagger-ui.html shows its form.", response);
    }

    private static void badRequest(String details, HttpServletResponse response) throws IOException {
        new Failure("Bad Request.", details).send(HttpStatus.BAD_REQUEST, response);
    }
}
