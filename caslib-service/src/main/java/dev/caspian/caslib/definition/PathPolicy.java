package dev.caspian.caslib.definition;

import dev.caspian.api.session.Caller;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a caslib may point. An administrator's may point anywhere; anyone else's must be under an allowed folder, and
 * clear of the home folder and of every global caslib.
 */
public record PathPolicy(List<Path> allowed) {
    /** The folder to store. For anyone but an administrator its links are resolved, so that they cannot be redirected. */
    Path check(Caller caller, String given, List<Path> reserved) {
        Path path = parse(given);
        if (caller.isAdministrator()) {
            return path;
        }
        Path real = real(path);
        if (allowed.stream().noneMatch(folder -> real.startsWith(real(folder)))
                || reserved.stream()
                        .map(PathPolicy::real)
                        .anyMatch(folder -> real.startsWith(folder) || folder.startsWith(real))
                || !Files.isDirectory(real)) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "You may add a caslib only on an existing folder under the server's --allow-path, and not on one that belongs to another caslib. Ask an administrator.\nAccess denied.");
        }
        return real;
    }

    private static Path parse(String given) {
        try {
            Path path = Path.of(given);
            if (path.isAbsolute()) {
                return path.normalize();
            }
        } catch (InvalidPathException _) {
            // It gets the same advice as a relative one.
        }
        throw ErrorCode.INVALID_VALUE.error(
                "'%s' is not an absolute path. Give the full path of a folder on the server.", Hints.shorten(given));
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path;
        }
    }
}
