package dev.caspian.engine.arrow;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Lanes;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.RowMask;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * One block as an Arrow IPC file. Columns are named by position, because names belong to the manifest. A missing number
 * is a null, and the bits under it say which kind it is.
 */
public final class ArrowBlocks {
    private static final String VERSION_KEY = "caspian.format";
    private static final String VERSION = "1";

    private ArrowBlocks() {}

    public static void write(Block block, Path file) throws IOException {
        List<Field> fields = IntStream.range(0, block.chunks().size())
                .mapToObj(column -> Field.nullable(
                        "c" + column,
                        block.chunk(column) instanceof NumberChunk
                                ? new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE)
                                : ArrowType.Utf8.INSTANCE))
                .toList();
        try (BufferAllocator memory = new RootAllocator();
                VectorSchemaRoot root =
                        VectorSchemaRoot.create(new Schema(fields, Map.of(VERSION_KEY, VERSION)), memory);
                FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                ArrowFileWriter writer = new ArrowFileWriter(root, null, channel)) {
            for (int column = 0; column < fields.size(); column++) {
                switch (block.chunk(column)) {
                    case NumberChunk numbers -> fill((Float8Vector) root.getVector(column), numbers);
                    case TextChunk texts -> fill((VarCharVector) root.getVector(column), texts);
                }
            }
            root.setRowCount(block.rows());
            writer.writeBatch();
        }
    }

    private static void fill(Float8Vector vector, NumberChunk numbers) {
        int rows = numbers.rows();
        double[] values = new double[Lanes.padded(rows)];
        numbers.decode(0, rows, values);
        vector.allocateNew(rows);
        view(vector.getDataBuffer(), (long) rows * Double.BYTES)
                .asDoubleBuffer()
                .put(values, 0, rows);
        long[] present = RowMask.all(rows);
        numbers.keepBetween(-Double.MAX_VALUE, Double.MAX_VALUE, present);
        markPresent(vector, present, rows);
    }

    private static void fill(VarCharVector vector, TextChunk texts) {
        int rows = texts.rows();
        PlainTexts plain = texts instanceof PlainTexts already
                ? already
                : texts.entries()
                        .take(IntStream.range(0, rows).map(texts::entryOf).toArray());
        vector.allocateNew(plain.start(rows), rows);
        vector.getDataBuffer().setBytes(0, plain.data(), 0, plain.start(rows));
        view(vector.getOffsetBuffer(), (rows + 1L) * Integer.BYTES)
                .asIntBuffer()
                .put(plain.offsets());
        markPresent(vector, RowMask.all(rows), rows);
        vector.setLastSet(rows - 1);
    }

    private static void markPresent(FieldVector vector, long[] mask, int rows) {
        ByteBuffer bits = ByteBuffer.allocate(mask.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bits.asLongBuffer().put(mask);
        vector.getValidityBuffer().setBytes(0, bits.array(), 0, Math.ceilDiv(rows, Byte.SIZE));
    }

    private static ByteBuffer view(ArrowBuf buffer, long bytes) {
        return buffer.nioBuffer(0, Math.toIntExact(bytes)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The block, in plain chunks. */
    public static Block read(Path file) throws IOException {
        try (BufferAllocator memory = new RootAllocator();
                ArrowFileReader reader = new ArrowFileReader(FileChannel.open(file), memory)) {
            VectorSchemaRoot root = reader.getVectorSchemaRoot();
            if (!VERSION.equals(root.getSchema().getCustomMetadata().get(VERSION_KEY)) || !reader.loadNextBatch()) {
                throw new IOException("It is not a block in format " + VERSION);
            }
            return Block.of(
                    root.getFieldVectors().stream().map(ArrowBlocks::toChunk).toList());
        }
    }

    private static Chunk toChunk(FieldVector vector) {
        int rows = vector.getValueCount();
        if (vector instanceof Float8Vector) {
            double[] values = new double[rows];
            view(vector.getDataBuffer(), (long) rows * Double.BYTES)
                    .asDoubleBuffer()
                    .get(values);
            return new PlainNumbers(values);
        }
        int[] offsets = new int[rows + 1];
        view(vector.getOffsetBuffer(), (rows + 1L) * Integer.BYTES)
                .asIntBuffer()
                .get(offsets);
        byte[] data = new byte[offsets[rows] + Utf8.PADDING];
        vector.getDataBuffer().getBytes(0, data, 0, offsets[rows]);
        return new PlainTexts(data, offsets);
    }
}
