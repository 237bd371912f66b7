package dev.caspian.engine.scan;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.TextVector;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #SIZE} rows of one block: few enough that their decoded values stay in the core's own cache. A batch is
 * reused, and so is each array that it returns: one holds its values until the next call for the same kind of value.
 */
public final class Batch {
    public static final int SIZE = 4096;
    private static final Block EMPTY = new Block(0, 0, List.of());

    private final int[] selected = new int[SIZE + Long.SIZE];

    // Made on first use: a short action spends much of its time on fresh memory.
    private double @Nullable [] numbers;
    private int @Nullable [] codes;
    private @Nullable TextVector texts;

    private Block block = EMPTY;
    private int size;

    /** The first row when the rows are consecutive, or -1 when they are listed in {@link #selected}. */
    private int from;

    /** Hands over every row of the block. */
    public void forAll(Block source, Consumer<Batch> consumer) {
        forRange(source, 0, source.rows(), consumer);
    }

    /** Hands over consecutive rows. */
    public void forRange(Block source, int start, int end, Consumer<Batch> consumer) {
        block = source;
        for (from = start; from < end; from += SIZE) {
            size = Math.min(SIZE, end - from);
            consumer.accept(this);
        }
    }

    /** Hands over the rows whose bit is set. The consumer may clear the bits of rows that it has been given. */
    public void forSelected(Block source, long[] mask, Consumer<Batch> consumer) {
        int count = RowMask.count(mask);
        if (count == source.rows()) {
            forAll(source, consumer);
            return;
        }
        block = source;
        from = -1;
        for (int word = 0; count > 0 && word < mask.length; ) {
            size = 0;
            for (; word < mask.length && size <= SIZE - Long.SIZE; word++) {
                size = RowMask.list(mask[word], word * Long.SIZE, selected, size, 4);
            }
            if (size > 0) {
                consumer.accept(this);
            }
        }
    }

    /** Becomes the rows at the given indexes of another batch. */
    public Batch select(Batch source, int[] indexes, int count) {
        for (int i = 0; i < count; i++) {
            selected[i] = source.row(indexes[i]);
        }
        block = source.block;
        from = -1;
        size = count;
        return this;
    }

    public int size() {
        return size;
    }

    public Chunk chunk(int column) {
        return block.chunk(column);
    }

    /** Where the row at this index stands in its block. */
    public int row(int index) {
        return from < 0 ? selected[index] : from + index;
    }

    /** Where the row at this index stands in its table. */
    public long position(int index) {
        return block.firstRow() + row(index);
    }

    public double[] numbers(int column) {
        numbers = numbers == null ? new double[SIZE] : numbers;
        return numbers(column, numbers);
    }

    public double[] numbers(int column, double[] into) {
        NumberChunk chunk = (NumberChunk) block.chunk(column);
        if (from < 0) {
            chunk.gather(selected, 0, size, into);
        } else {
            chunk.decode(from, size, into);
        }
        return into;
    }

    public int[] codes(Codes source) {
        return codes(source, codeSpace());
    }

    private int[] codeSpace() {
        codes = codes == null ? new int[SIZE] : codes;
        return codes;
    }

    public int[] codes(Codes source, int[] into) {
        if (from < 0) {
            source.gather(selected, 0, size, into);
        } else {
            source.decode(from, size, into);
        }
        return into;
    }

    public TextVector texts(int column) {
        texts = texts == null ? new TextVector(SIZE) : texts;
        return texts(column, texts);
    }

    public TextVector texts(int column, TextVector into) {
        TextChunk chunk = (TextChunk) block.chunk(column);
        int[] entries = codeSpace();
        if (chunk instanceof CodedTexts coded) {
            codes(coded.codes(), entries);
        } else {
            for (int i = 0; i < size; i++) {
                entries[i] = row(i);
            }
        }
        return into.pointAt(chunk.entries(), entries, size);
    }
}
