package dev.caspian.engine.sort;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.util.function.IntUnaryOperator;

/** Finds the rows that come before a given one in an order. Used by one thread. */
final class Race {
    private final Ordering ordering;
    private final int[] keyColumns;
    private final int[] open = new int[Batch.SIZE];
    private final int[] better = new int[Batch.SIZE];
    private final Batch some = new Batch();

    Race(Ordering ordering) {
        this.ordering = ordering;
        keyColumns = ordering.columns();
    }

    /** Settles the rows key by key: only those that tie on one key are compared on the next. */
    Batch beating(Batch batch, Block rival) {
        int undecided = screen(batch, rival);
        int winners = 0;
        for (int key = 0; key <= keyColumns.length && undecided > 0; key++) {
            IntUnaryOperator order = comparison(some.select(batch, open, undecided), key, rival.chunk(key));
            int ties = 0;
            for (int i = 0; i < undecided; i++) {
                int sign = order.applyAsInt(i);
                if (sign < 0) {
                    better[winners++] = open[i];
                } else if (sign == 0) {
                    open[ties++] = open[i];
                }
            }
            undecided = ties;
        }
        return some.select(batch, better, winners);
    }

    /** Lists the rows that may beat the rival. A plain comparison of a first numeric key turns nearly all away. */
    private int screen(Batch batch, Block rival) {
        int count = 0;
        boolean descending = keyColumns.length > 0 && ordering.keys().getFirst().descending();
        if (keyColumns.length > 0
                && rival.chunk(0) instanceof NumberChunk first
                && !(descending && Missing.is(first.get(0)))) {
            double bound = Missing.is(first.get(0)) ? Double.NEGATIVE_INFINITY : first.get(0);
            double[] values = batch.numbers(keyColumns[0]);
            for (int i = 0; i < batch.size(); i++) {
                if (descending ? values[i] >= bound : !(values[i] > bound)) {
                    open[count++] = i;
                }
            }
        } else {
            for (; count < batch.size(); count++) {
                open[count] = count;
            }
        }
        return count;
    }

    private IntUnaryOperator comparison(Batch batch, int key, Chunk rival) {
        if (key == keyColumns.length) {
            long position = (long) ((NumberChunk) rival).get(0);
            return i -> Long.compare(batch.position(i), position);
        }
        int direction = ordering.keys().get(key).descending() ? -1 : 1;
        return switch (rival) {
            case NumberChunk number -> {
                double[] values = batch.numbers(keyColumns[key]);
                double bound = number.get(0);
                yield i -> direction * Missing.compare(values[i], bound);
            }
            case TextChunk text -> {
                TextVector values = batch.texts(keyColumns[key]);
                PlainTexts bound = text.plain();
                yield i -> direction
                        * ordering.collation()
                                .compare(values.data(), values.start(i), values.end(i), bound.data(), 0, bound.end(0));
            }
        };
    }
}
