package dev.caspian.server;

import static java.util.Objects.requireNonNull;

import dev.caspian.session.user.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Files that only the server's owner may read. */
final class PrivateFiles {
    private PrivateFiles() {}

    /** The secret in a file, which is made if there is none. It appears whole or not at all. */
    static String secret(Path file) throws IOException {
        if (!Files.exists(file)) {
            // A temporary file is created for its owner alone.
            Path draft = Files.createTempFile(requireNonNull(file.getParent()), "secret", null);
            Files.writeString(draft, Secrets.random(12), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file).strip();
    }

    static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.setPosixFilePermissions(
                    Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
        }
    }
}
