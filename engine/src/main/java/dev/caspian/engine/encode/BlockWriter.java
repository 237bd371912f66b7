package dev.caspian.engine.encode;

import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes rows, column by column, and hands them over as encoded blocks. Used by one thread. */
public final class BlockWriter {
    private final ColumnEncoder[] encoders;
    private final int mostRows;
    private final Consumer<Block> sink;
    private int rows;

    BlockWriter(ColumnEncoder[] encoders, int mostRows, Consumer<Block> sink) {
        this.encoders = encoders;
        this.mostRows = mostRows;
        this.sink = sink;
    }

    public void addNumbers(int column, double[] values, int count) {
        ((NumberEncoder) encoders[column]).add(values, count);
    }

    public void addTexts(int column, TextVector values, int count) {
        ((TextEncoder) encoders[column]).add(values, count);
    }

    /** Says that every column has been given this many more values. */
    public void endRows(int count) {
        rows += count;
        if (rows >= mostRows) {
            flush();
        }
    }

    /** Adds the rows of a batch. Column i is taken from the batch's column {@code sources[i]}. */
    public void add(Batch batch, int[] sources) {
        for (int column = 0; column < encoders.length; column++) {
            if (encoders[column] instanceof TextEncoder texts) {
                texts.followEncodingOf(batch.chunk(sources[column]));
            }
        }
        copy(batch, sources);
    }

    /** Adds all of a block, whose encodings say nothing about what suits its values. */
    public void add(Block block) {
        int[] all = IntStream.range(0, encoders.length).toArray();
        new Batch().forAll(block, batch -> copy(batch, all));
    }

    private void copy(Batch batch, int[] sources) {
        for (int column = 0; column < encoders.length; column++) {
            switch (encoders[column]) {
                case NumberEncoder numbers -> numbers.add(batch.numbers(sources[column]), batch.size());
                case TextEncoder texts -> texts.add(batch.texts(sources[column]), batch.size());
            }
        }
        endRows(batch.size());
    }

    public void flush() {
        if (rows > 0) {
            rows = 0;
            sink.accept(
                    Block.of(Stream.of(encoders).map(ColumnEncoder::finishChunk).toList()));
        }
    }

    /** Forgets the values that are not in a block yet, such as half a batch of rows. */
    public void discard() {
        rows = 0;
        for (ColumnEncoder encoder : encoders) {
            encoder.finishChunk();
        }
    }
}
