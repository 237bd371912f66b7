package dev.caspian.action.table;

import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import java.util.EnumSet;
import java.util.Set;

/** The parameter {@code quiet}: it hides that something does not exist, and no other failure. */
final class Quiet {
    private static final Set<ErrorCode> ABSENCE =
            EnumSet.of(ErrorCode.CASLIB_NOT_FOUND, ErrorCode.TABLE_NOT_FOUND, ErrorCode.FILE_NOT_FOUND);

    private Quiet() {}

    static void run(boolean quiet, Runnable work) {
        try {
            work.run();
        } catch (CaspianException e) {
            if (!quiet || !ABSENCE.contains(e.code())) {
                throw e;
            }
        }
    }
}
