package dev.caspian.api.caslib;

import dev.caspian.sources.folder.Folder;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A place for tables, and the folder that their files are in.
 *
 * @param path absolute, and ending in a slash
 * @param local whether it has session scope
 * @param writable whether the caller may create, replace and drop global tables in it
 */
public record Caslib(
        UUID id,
        String name,
        String description,
        String path,
        boolean subdirectories,
        boolean local,
        boolean personal,
        boolean hidden,
        boolean writable) {
    public static final String SAMPLES = "Samples";
    public static final String PUBLIC = "Public";

    public Folder folder() {
        return new Folder(Path.of(path), subdirectories);
    }
}
