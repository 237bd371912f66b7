package dev.caspian.engine.error;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user. Any other exception is a fault of ours. */
public final class CaspianException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private @Nullable String concealed;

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

    /** Marks a "not found" as being about something that does exist, but not to this caller. */
    public CaspianException concealing(String object) {
        concealed = object;
        return this;
    }

    public @Nullable String concealed() {
        return concealed;
    }

    /** For the audit log: why the caller was refused, if that is what this is. */
    public Optional<String> refusal() {
        return code == ErrorCode.ACCESS_DENIED
                ? getMessage().lines().findFirst()
                : Optional.ofNullable(concealed).map(object -> "No ReadInfo permission on " + object + ".");
    }
}
