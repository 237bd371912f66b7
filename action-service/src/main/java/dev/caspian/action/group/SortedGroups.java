package dev.caspian.action.group;

import dev.caspian.action.data.Selected;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.group.GroupState;
import dev.caspian.engine.group.Grouped;
import dev.caspian.engine.group.Groups;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.sort.RadixSort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The groups that have rows, in order, after those with the same formatted values have been merged. The keys are a
 * table's BY columns, and may go on with one more column that the statistic itself needs.
 */
public final class SortedGroups {
    private final List<Selected> by;
    private final List<RankedKey> keys = new ArrayList<>();

    /** For each key, its rank in each of the sorted groups. */
    private final int[][] ranks;

    private final int[] stateGroups;

    /** For groups by the BY columns alone. */
    public static <S extends GroupState<S>> SortedGroups of(
            Grouped<S> grouped, List<Selected> by, Collation collation) {
        return new SortedGroups(grouped, by, by, KeyOrder.FORMATTED, collation);
    }

    /** For groups by the BY columns and then by an input. */
    public static <S extends GroupState<S>> SortedGroups of(
            Grouped<S> grouped, List<Selected> by, Selected input, KeyOrder order, Collation collation) {
        return new SortedGroups(
                grouped, by, Stream.concat(by.stream(), Stream.of(input)).toList(), order, collation);
    }

    private <S extends GroupState<S>> SortedGroups(
            Grouped<S> grouped, List<Selected> by, List<Selected> columns, KeyOrder inputOrder, Collation collation) {
        this.by = by;
        Groups groups = grouped.groups();
        S state = grouped.state();
        int[] present = IntStream.range(0, groups.size())
                .filter(group -> columns.isEmpty() || state.rows(group) > 0)
                .toArray();
        int[][] rankOfPresent = new int[columns.size()][];
        for (int key = 0; key < columns.size(); key++) {
            rankOfPresent[key] = rank(
                    groups,
                    key,
                    present,
                    columns.get(key).column(),
                    key < by.size() ? KeyOrder.FORMATTED : inputOrder,
                    collation);
        }
        int[] order = IntStream.range(0, present.length).toArray();
        for (int key = columns.size() - 1; key >= 0; key--) {
            order = RadixSort.byRank(
                    order, rankOfPresent[key], keys.get(key).values().rows());
        }
        int kept = 0;
        for (int index : order) {
            if (kept > 0 && agree(rankOfPresent, columns.size(), order[kept - 1], index)) {
                state.merge(present[order[kept - 1]], state, present[index]);
            } else {
                order[kept++] = index;
            }
        }
        int[] sorted = Arrays.copyOf(order, kept);
        stateGroups = pick(present, sorted);
        ranks = Stream.of(rankOfPresent).map(rank -> pick(rank, sorted)).toArray(int[][]::new);
    }

    private int[] rank(Groups groups, int key, int[] present, Column column, KeyOrder order, Collation collation) {
        int[] levels = new int[present.length];
        BitSet used = new BitSet();
        for (int i = 0; i < levels.length; i++) {
            levels[i] = groups.level(present[i], key);
            used.set(levels[i]);
        }
        keys.add(RankedKey.of(
                column, order, collation, groups.values(key), used.stream().toArray()));
        return pick(keys.getLast().rankOfLevel(), levels);
    }

    private static boolean agree(int[][] ranks, int keyCount, int one, int other) {
        for (int key = 0; key < keyCount; key++) {
            if (ranks[key][one] != ranks[key][other]) {
                return false;
            }
        }
        return true;
    }

    static int[] pick(int[] values, int[] indexes) {
        int[] picked = new int[indexes.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = values[indexes[i]];
        }
        return picked;
    }

    public int size() {
        return stateGroups.length;
    }

    /** The number by which the statistic's state knows the group at an index. */
    public int stateGroup(int index) {
        return stateGroups[index];
    }

    /** Where each BY group starts, and then the size. Without BY columns there is one BY group, even with no rows. */
    public int[] byGroupStarts() {
        if (by.isEmpty()) {
            return new int[] {0, size()};
        }
        return IntStream.rangeClosed(0, size())
                .filter(index -> index == 0 || index == size() || !agree(ranks, by.size(), index - 1, index))
                .toArray();
    }

    /** A key's raw value in the groups at these indexes. */
    public Chunk values(int key, int[] indexes) {
        Chunk values = keys.get(key).values();
        return values instanceof PlainTexts texts
                ? CodedTexts.of(texts, pick(ranks[key], indexes))
                : values.take(pick(ranks[key], indexes));
    }

    /** A key's formatted value in the groups at these indexes. */
    public TextChunk labels(int key, int[] indexes) {
        return CodedTexts.of(keys.get(key).labels(), pick(ranks[key], indexes));
    }

    /** Two columns for each BY column, raw and formatted, with a row for each of these indexes. */
    List<ResultColumn> byColumns(int[] indexes) {
        List<ResultColumn> columns = new ArrayList<>();
        for (int key = 0; key < by.size(); key++) {
            Column column = by.get(key).column();
            columns.add(new ResultColumn(column, false, values(key, indexes)));
            columns.add(ResultColumn.texts(column.name() + "_f", labels(key, indexes))
                    .labelled(column.label(), ""));
        }
        return columns;
    }
}
