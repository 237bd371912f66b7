package dev.caspian.api;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The home folder: the store that every service and member can reach. */
public record Home(Path root) {
    /** Uploads and other files that last no longer than an action. */
    public Path spool() {
        return folder("spool");
    }

    /** A subfolder, which is created if need be. */
    public Path folder(String relative) {
        try {
            return Files.createDirectories(root.resolve(relative));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
