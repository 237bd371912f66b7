package dev.caspian.api.caslib;

import dev.caspian.sources.folder.Folder;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A place for tables, and the folder that their files are in.
 *
 * @param path absolute, and ending in a slash
 * @param local whether it has session scope
 */
public record Caslib(
        UUID id,
        String name,
        String description,
        String path,
        boolean subdirectories,
        boolean local,
        boolean personal,
        boolean hidden) {
    public static final String SAMPLES = "Samples";

    public Folder folder() {
        return new Folder(Path.of(path), subdirectories);
    }
}
