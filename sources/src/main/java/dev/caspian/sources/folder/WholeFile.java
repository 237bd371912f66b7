package dev.caspian.sources.folder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.scan.Progress;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a file so that it appears whole or not at all, even after a crash. Until then the old one stays as it is. */
public final class WholeFile {
    private static final String DRAFT = ".caspian-draft-";
    private static final Duration ABANDONED = Duration.ofHours(1);
    private static final String USUAL_PERMISSIONS = "rw-r--r--";

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /**
     * @param permissions as {@code ls -l} shows them, or null to keep those of the file that is replaced
     * @throws FileAlreadyExistsException if it exists, and may not be replaced
     */
    public static void write(Path file, boolean replace, @Nullable String permissions, Content content)
            throws IOException {
        Path folder = requireNonNull(file.getParent());
        removeAbandonedDrafts(folder);
        Set<PosixFilePermission> wanted = permissions == null && Files.exists(file)
                ? Files.getPosixFilePermissions(file)
                : PosixFilePermissions.fromString(requireNonNullElse(permissions, USUAL_PERMISSIONS));
        Path draft = Files.createTempFile(folder, DRAFT, "");
        try {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.setPosixFilePermissions(draft, wanted);
            Progress.current().check();
            move(draft, file, replace);
        } finally {
            Files.deleteIfExists(draft);
        }
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    /** One at a time, so that of two writers who may not replace, only one succeeds. */
    private static synchronized void move(Path draft, Path file, boolean replace) throws IOException {
        if (!replace && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    static boolean isDraft(String name) {
        return name.toLowerCase(Locale.ROOT).startsWith(DRAFT);
    }

    private static void removeAbandonedDrafts(Path folder) {
        long before = Math.max(
                Instant.now().minus(ABANDONED).toEpochMilli(),
                ManagementFactory.getRuntimeMXBean().getStartTime());
        for (File draft : requireNonNullElse(folder.toFile().listFiles((_, name) -> isDraft(name)), new File[0])) {
            if (draft.lastModified() < before) {
                draft.delete();
            }
        }
    }
}
