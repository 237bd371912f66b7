package dev.caspian.engine.sort;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import java.io.Serial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the positions of the first rows of a table in some order, with load order breaking ties. It keeps the keys of
 * the best rows so far, and lets a new row in only if it beats the last of them.
 */
public final class FirstRows implements Accumulator<FirstRows> {
    @Serial
    private static final long serialVersionUID = 1;

    private final List<Column> table;
    private final Ordering ordering;
    private final int limit;
    private final int[] keyColumns;
    private final int[] open = new int[Batch.SIZE];
    private final int[] better = new int[Batch.SIZE];
    private transient @Nullable Batch view;
    private RowBuffer best;

    /** The keys and the position of the row to beat, once there are enough rows. */
    private @Nullable Block last;

    public FirstRows(List<Column> table, Ordering ordering, int limit) {
        this.table = table;
        this.ordering = ordering;
        this.limit = limit;
        keyColumns = ordering.keys().stream().mapToInt(Ordering.Key::column).toArray();
        best = new RowBuffer(table, keyColumns);
    }

    @Override
    public void add(Batch batch) {
        best.add(last == null ? batch : beating(batch, last));
        if (best.rows() >= Math.max(2L * limit, 256)) {
            trim();
        }
    }

    /** Settles the rows key by key: only those that tie on one key are compared on the next. */
    private Batch beating(Batch batch, Block rival) {
        view = view == null ? new Batch() : view;
        Batch some = view;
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
        if (keyColumns.length > 0 && rival.chunk(0) instanceof NumberChunk first && !Missing.is(first.get(0))) {
            boolean descending = ordering.keys().getFirst().descending();
            double bound = first.get(0);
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
                PlainTexts bound = text.entries();
                yield i -> direction
                        * ordering.collation()
                                .compare(values.data(), values.start(i), values.end(i), bound.data(), 0, bound.end(0));
            }
        };
    }

    /** Keeps the first rows, in order. */
    private Block trim() {
        List<Ordering.Key> keys = new ArrayList<>();
        for (Ordering.Key key : ordering.keys()) {
            keys.add(new Ordering.Key(keys.size(), key.descending()));
        }
        keys.add(new Ordering.Key(keys.size(), false));
        Block all = best.toBlock();
        int[] order = new Ordering(keys, ordering.collation()).sort(all);
        Block kept = all.take(Arrays.copyOf(order, Math.min(limit, order.length)));
        best = new RowBuffer(table, keyColumns);
        best.addAll(kept);
        if (kept.rows() == limit) {
            last = kept.take(new int[] {limit - 1});
        }
        return kept;
    }

    @Override
    public void merge(FirstRows other) {
        best.merge(other.best);
    }

    /** How many rows it holds, which is fewer than the limit only if it has seen no more. */
    public int rows() {
        return best.rows();
    }

    public long[] positions() {
        PlainNumbers positions = (PlainNumbers) trim().chunks().getLast();
        return Arrays.stream(positions.values())
                .mapToLong(position -> (long) position)
                .toArray();
    }
}
