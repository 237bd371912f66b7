package dev.caspian.action.simple;

import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.Selected;
import dev.caspian.action.group.KeyOrder;
import dev.caspian.action.group.SortedGroups;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.group.Counts;
import dev.caspian.engine.group.Grouped;
import dev.caspian.engine.sort.Collation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How often each value of one input occurs in each BY group. The arrays and chunks have an entry for each pair of a BY
 * group and a value, in order.
 *
 * @param starts where each BY group's entries start, and then their number
 */
record LevelCounts(Selected input, SortedGroups groups, int[] starts, Chunk values, TextChunk labels, long[] counts) {
    static List<LevelCounts> of(InputTable table, List<Selected> inputs, KeyOrder order, Collation collation) {
        List<Column> columns = table.stored();
        List<Selected> by = table.groupBy();
        return StatisticRunner.<Grouped<Counts>, LevelCounts>forEachInput(
                table,
                inputs,
                input -> {
                    int[] keys = IntStream.concat(IntStream.of(Selected.positions(by)), IntStream.of(input.position()))
                            .toArray();
                    return () -> new Grouped<>(columns, keys, new Counts());
                },
                (input, grouped) -> {
                    SortedGroups groups = SortedGroups.of(grouped, by, input, order, collation);
                    int[] all = IntStream.range(0, groups.size()).toArray();
                    long[] counts = new long[all.length];
                    Arrays.setAll(counts, index -> grouped.state().rows(groups.stateGroup(index)));
                    return new LevelCounts(
                            input,
                            groups,
                            groups.byGroupStarts(),
                            groups.values(by.size(), all),
                            groups.labels(by.size(), all),
                            counts);
                });
    }

    boolean isMissing(int entry) {
        return switch (values) {
            case NumberChunk numbers -> Missing.is(numbers.get(entry));
            case TextChunk texts -> texts.length(entry) == 0;
        };
    }
}
