package dev.caspian.engine.arrow;

import static java.util.Objects.requireNonNull;

import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.scan.Block;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** One block as an Arrow IPC file. Columns are named by position, because names belong to the manifest. */
public final class ArrowBlocks {
    /** The schema's metadata has these in every Arrow file that is meant to be read back. */
    public static final String VERSION_KEY = "caspian.format";

    public static final String VERSION = "1";
    private static final String FORM_KEY = "caspian.form";

    /** A block in plain chunks, and the form that each had in memory. */
    public record Saved(Block block, List<StoredChunk.Form> forms) {}

    private ArrowBlocks() {}

    public static void write(Block block, Path file) throws IOException {
        List<Field> fields = IntStream.range(0, block.stored().size())
                .mapToObj(column -> new Field(
                        "c" + column,
                        new FieldType(
                                true,
                                ArrowColumns.typeOf(block.chunk(column) instanceof NumberChunk, Temporal.NONE),
                                null,
                                Map.of(
                                        FORM_KEY,
                                        block.stored().get(column).form().name())),
                        List.of()))
                .toList();
        try (BufferAllocator memory = new RootAllocator();
                VectorSchemaRoot root =
                        VectorSchemaRoot.create(new Schema(fields, Map.of(VERSION_KEY, VERSION)), memory);
                FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                ArrowFileWriter writer = new ArrowFileWriter(root, null, channel)) {
            new ArrowColumns().fill(root, block);
            writer.writeBatch();
            // Closing would end the file too, but would only log a failure.
            writer.end();
        }
    }

    public static Saved read(Path file) throws IOException {
        try (BufferAllocator memory = new RootAllocator();
                ArrowFileReader reader = new ArrowFileReader(FileChannel.open(file), memory)) {
            VectorSchemaRoot root = reader.getVectorSchemaRoot();
            if (!VERSION.equals(root.getSchema().getCustomMetadata().get(VERSION_KEY)) || !reader.loadNextBatch()) {
                throw new IOException("It is not a block in format " + VERSION);
            }
            return new Saved(
                    ArrowColumns.toBlock(root),
                    root.getSchema().getFields().stream()
                            .map(field -> StoredChunk.Form.valueOf(
                                    requireNonNull(field.getMetadata().get(FORM_KEY))))
                            .toList());
        }
    }
}
