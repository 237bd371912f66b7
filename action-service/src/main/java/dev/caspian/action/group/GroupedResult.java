package dev.caspian.action.group;

import dev.caspian.action.result.Reply;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.action.result.ResultTable;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.error.ErrorCode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A statistic's result: one set of columns whose rows run through the BY groups in order.
 *
 * @param rowStarts where each BY group's rows start, and then the number of rows
 */
public record GroupedResult(String name, String title, List<Output> outputs, SortedGroups groups, int[] rowStarts) {
    /** Each group's table carries its own schema, so more than this many make a reply of hundreds of megabytes. */
    private static final int MOST_TABLES = 100_000;

    /** @param storedName what the column is called in a {@code casOut} table */
    public record Output(ResultColumn column, String storedName) {}

    /** For a result with the same number of rows in each BY group. */
    public static int[] evenRows(int byGroups, int rowsEach) {
        if ((long) byGroups * rowsEach > Integer.MAX_VALUE / 2) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "The result would have more than a billion rows. Choose fewer inputs or groups.");
        }
        return IntStream.rangeClosed(0, byGroups).map(group -> group * rowsEach).toArray();
    }

    public int byGroups() {
        return rowStarts.length - 1;
    }

    /**
     * The columns of a {@code casOut} table: the BY columns, and then the result's. Those lose their formats, which are
     * coarse enough to merge values in a later grouping.
     */
    public List<ResultColumn> toStoredColumns() {
        int[] starts = groups.byGroupStarts();
        int[] indexOfRow = new int[rowStarts[byGroups()]];
        for (int group = 0; group < byGroups(); group++) {
            Arrays.fill(indexOfRow, rowStarts[group], rowStarts[group + 1], starts[group]);
        }
        List<ResultColumn> columns = groups.byColumns(indexOfRow);
        outputs.forEach(output -> columns.add(new ResultColumn(
                output.column.column().withName(output.storedName).withFormat(""), false, output.column.values())));
        return columns;
    }

    /** Puts one result table, or else ByGroupInfo and a table for each BY group. */
    public void putInto(Reply reply) {
        ResultTable all =
                ResultTable.of(name, title, outputs.stream().map(Output::column).toList());
        List<ResultColumn> by = groups.byColumns(Arrays.copyOf(groups.byGroupStarts(), byGroups()));
        if (by.isEmpty()) {
            reply.put(all);
            return;
        }
        if (byGroups() > MOST_TABLES) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "There are %,d BY groups, and a reply can hold %,d. Use casOut to write the result as one table.",
                    byGroups(), MOST_TABLES);
        }
        PlainTexts keys = PlainTexts.of(
                byGroups(),
                group -> IntStream.range(0, by.size() / 2)
                        .mapToObj(key -> label(by, key, group))
                        .collect(Collectors.joining()));
        reply.put(ResultTable.of(
                "ByGroupInfo",
                "ByGroupInfo",
                Stream.concat(by.stream(), Stream.of(ResultColumn.texts("_key_", keys)))
                        .toList()));
        for (int group = 0; group < byGroups(); group++) {
            reply.put(
                    "ByGroup" + (group + 1) + "." + name,
                    all.slice(rowStarts[group], rowStarts[group + 1], attributes(by, group)));
        }
    }

    private static String label(List<ResultColumn> by, int key, int group) {
        return ((TextChunk) by.get(2 * key + 1).values()).get(group);
    }

    private static Map<String, Object> attributes(List<ResultColumn> by, int group) {
        Map<String, Object> attributes = new LinkedHashMap<>();
        StringJoiner description = new StringJoiner(" ");
        for (int key = 0; key < by.size() / 2; key++) {
            ResultColumn raw = by.get(2 * key);
            String prefix = "ByVar" + (key + 1);
            attributes.put(prefix, raw.column().name());
            attributes.put(
                    prefix + "Value",
                    switch (raw.values()) {
                        case NumberChunk numbers -> numbers.get(group);
                        case TextChunk texts -> texts.get(group);
                    });
            attributes.put(prefix + "ValueFormatted", label(by, key, group));
            if (!raw.column().label().isEmpty()) {
                attributes.put(prefix + "Label", raw.column().label());
            }
            if (!raw.column().format().isEmpty()) {
                attributes.put(prefix + "Format", raw.column().format());
            }
            description.add(raw.column().name() + "=" + label(by, key, group));
        }
        attributes.put("ByGroup", description.toString());
        attributes.put("ByGroupIndex", group + 1);
        return attributes;
    }
}
