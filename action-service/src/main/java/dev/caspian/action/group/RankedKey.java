package dev.caspian.action.group;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.hash.TextTable;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.sort.Ordering;
import dev.caspian.language.format.Format;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The distinct values of one grouping column, in order.
 *
 * @param rankOfLevel for each level that occurs, its place in the order; levels that are merged share one
 * @param values by rank, the lowest raw value
 * @param labels by rank, the formatted value
 */
record RankedKey(int[] rankOfLevel, Chunk values, PlainTexts labels) {
    /** A table's dictionary is grouped by again and again, so its order is kept for as long as it lives. */
    private static final Map<PlainTexts, Map<Collation, int[]>> ORDERS =
            Collections.synchronizedMap(new WeakHashMap<>());

    /** @param used the levels that some row has */
    static RankedKey of(Column column, KeyOrder order, Collation collation, Chunk valueOfLevel, int[] used) {
        Chunk unsorted = used.length == valueOfLevel.rows() ? valueOfLevel : valueOfLevel.take(used);
        int[] ascending = unsorted instanceof PlainTexts texts
                ? ascending(texts, collation, unsorted == valueOfLevel)
                : Ordering.ascending(0).sort(Block.of(List.of(unsorted)));
        Chunk values = unsorted.take(ascending);
        boolean asIs = values instanceof PlainTexts && column.format().isEmpty();
        PlainTexts labels = asIs ? (PlainTexts) values : Format.of(column).write(values);

        int[] ranks = asIs || order == KeyOrder.RAW
                ? IntStream.range(0, used.length).toArray()
                : order == KeyOrder.MERGED
                        ? new TextTable().idsOfTrimmed(labels)
                        : values instanceof PlainTexts
                                ? collation.ranks(labels)
                                : Collation.MVA.ranks(rightAligned(labels));
        int[] rankOfLevel = new int[valueOfLevel.rows()];
        int[] lowest = new int[IntStream.of(ranks).max().orElse(-1) + 1];
        for (int i = ranks.length - 1; i >= 0; i--) {
            rankOfLevel[used[ascending[i]]] = ranks[i];
            lowest[ranks[i]] = i;
        }
        return asIs
                ? new RankedKey(rankOfLevel, values, labels)
                : new RankedKey(rankOfLevel, values.take(lowest), labels.take(lowest));
    }

    private static int[] ascending(PlainTexts texts, Collation collation, boolean mayBeDictionary) {
        return mayBeDictionary
                ? ORDERS.computeIfAbsent(texts, _ -> new ConcurrentHashMap<>())
                        .computeIfAbsent(collation, _ -> collation.order(texts))
                : collation.order(texts);
    }

    private static PlainTexts rightAligned(PlainTexts labels) {
        int width = labels.longest();
        return PlainTexts.of(labels.rows(), row -> " ".repeat(width - labels.length(row)) + labels.get(row));
    }
}
