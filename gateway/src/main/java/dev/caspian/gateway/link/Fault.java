package dev.caspian.gateway.link;

import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** A failure on its way from one service to another. */
record Fault(ErrorCode code, String message, @Nullable String concealed) {
    static final int STATUS = HttpStatus.UNPROCESSABLE_CONTENT.value();

    static Fault of(CaspianException failure) {
        return new Fault(failure.code(), failure.getMessage(), failure.concealed());
    }

    CaspianException toException() {
        CaspianException failure = code.error("%s", message);
        return concealed == null ? failure : failure.concealing(concealed);
    }
}
