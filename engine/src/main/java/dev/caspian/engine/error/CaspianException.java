package dev.caspian.engine.error;

import static java.util.Objects.requireNonNull;

import java.io.Serial;

/** A failure whose message is written for the user. Any other exception is a fault of ours. */
public final class CaspianException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    CaspianException(ErrorCode code, String message) {
        super(message);
        this.code = code;
    }

    public ErrorCode code() {
        return code;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
