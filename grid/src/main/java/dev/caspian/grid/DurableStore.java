package dev.caspian.grid;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.arrow.ArrowBlocks;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.scan.Progress;
import dev.caspian.engine.table.BlockRef;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The copies of blocks on the disk that all members share: a folder for each segment, and a file for each block. */
record DurableStore(Path root) {
    private Path file(BlockRef block) {
        return root.resolve(block.segment()).resolve(block.id() + ".arrow");
    }

    boolean has(BlockRef block) {
        return Files.exists(file(block));
    }

    /** When this returns, the blocks would survive a power cut. A file appears whole or not at all. */
    void write(Map<PlacedBlock, Block> blocks) {
        List<Map.Entry<PlacedBlock, Block>> all = List.copyOf(blocks.entrySet());
        Set<Path> folders = new HashSet<>(Parallel.map(
                all.size(), i -> write(all.get(i).getKey().ref(), all.get(i).getValue())));
        try {
            for (Path folder : folders) {
                sync(folder);
                sync(root);
            }
        } catch (IOException e) {
            throw notWritten();
        }
    }

    private Path write(BlockRef ref, Block block) {
        Path folder = root.resolve(ref.segment());
        Progress.current().advance(1);
        if (has(ref)) {
            return folder;
        }
        Path draft = folder.resolve(UUID.randomUUID() + ".draft");
        try {
            Files.createDirectories(folder);
            try {
                ArrowBlocks.write(block, draft);
                sync(draft);
                Files.move(draft, file(ref), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            return folder;
        } catch (IOException | UncheckedIOException e) {
            throw notWritten();
        }
    }

    private static CaspianException notWritten() {
        return ErrorCode.DISK_FAILURE.error(
                "The table could not be written to the server's disk, which may be full, and nothing was changed. Free some space; a table that is promoted with durable=false needs none.");
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            channel.force(true);
        }
    }

    ArrowBlocks.Saved read(BlockRef ref) {
        try {
            ArrowBlocks.Saved saved = ArrowBlocks.read(file(ref));
            if (saved.block().rows() != ref.rows()) {
                throw new IOException("It has the wrong number of rows");
            }
            return saved;
        } catch (IOException | RuntimeException e) {
            throw ErrorCode.TABLE_LOST.error(
                    "The table's file %s is damaged. Restore it from a backup of the server's home, or load the table again.",
                    Path.of(String.valueOf(root.getFileName())).resolve(root.relativize(file(ref))));
        }
    }

    Set<String> segments() {
        return children(root).stream()
                .map(folder -> folder.getFileName().toString())
                .collect(Collectors.toSet());
    }

    /** What cannot be deleted now is found again at the next start. */
    void delete(String segment) {
        children(root.resolve(segment)).forEach(file -> file.toFile().delete());
        root.resolve(segment).toFile().delete();
    }

    private static List<Path> children(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .toList();
    }
}
