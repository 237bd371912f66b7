package dev.caspian.table.catalog;

import dev.caspian.api.caslib.Caslib;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A table's name in a scope.
 *
 * @param caslib its name
 * @param session null for global scope
 */
public record Place(
        UUID caslibId, String caslib, String name, @Nullable UUID session) {
    private static final int LONGEST_NAME = 256;

    public Place(Caslib caslib, String name, @Nullable UUID session) {
        this(caslib.id(), caslib.name(), Schema.key(name.strip()), session);
    }

    boolean hasValidName() {
        return !name.isEmpty() && name.length() <= LONGEST_NAME && name.chars().noneMatch(Character::isISOControl);
    }

    void checkName() {
        if (!hasValidName()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "'%s' cannot name a table. Use from 1 to %d printable characters.",
                    Hints.shorten(name), LONGEST_NAME);
        }
    }
}
