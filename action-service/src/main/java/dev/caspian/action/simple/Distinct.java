package dev.caspian.action.simple;

import static dev.caspian.action.simple.StatisticParameters.ATTRIBUTES;
import static dev.caspian.action.simple.StatisticParameters.CAS_OUT;
import static dev.caspian.action.simple.StatisticParameters.GROUP_BY_LIMIT;
import static dev.caspian.action.simple.StatisticParameters.TABLE;

import dev.caspian.action.data.ColumnParam;
import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.Selected;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.group.GroupedResult;
import dev.caspian.action.group.GroupedResult.Output;
import dev.caspian.action.group.KeyOrder;
import dev.caspian.action.group.SortedGroups;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.group.Counts;
import dev.caspian.engine.group.Grouped;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.statistics.DistinctValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class Distinct {
    @OtherParams(refused = {"weight", "freq", "frequency", "resultLimit", "limit"})
    record Parameters(
            @Param(value = TABLE, role = "isTableDef") TableParam table,

            @Param(value = "the columns to look at; all if absent", alias = "input", role = "isVar")
            List<ColumnParam> inputs,

            @Param(value = "whether a missing value counts as a value", fallback = "true")
            boolean includeMissing,

            @Param(value = "the count at which to stop; 0 for no limit", fallback = "0", min = 0)
            long maxNVals,

            @Param(value = CAS_OUT, role = "isOutTableDef") @Nullable
            OutParam casOut,

            @Param(
                    value = ATTRIBUTES,
                    alias = {"attribute", "attrs"})
            List<ColumnParam> attributes,

            @Param(value = GROUP_BY_LIMIT, min = 1) @Nullable
            Long groupByLimit)
            implements StatisticParameters {}

    /** One input in one BY group. */
    private record Count(long distinct, long missingRows) {}

    private final StatisticRunner runner;

    Distinct(StatisticRunner runner) {
        this.runner = runner;
    }

    @Action(
            value = "Counts the distinct values and the missing values of columns",
            example = "{'table': {'caslib': 'Samples', 'name': 'orders'}}")
    void distinct(Parameters parameters, Call call) {
        runner.run(parameters, call, table -> {
            List<Selected> inputs = table.inputs(parameters.inputs());
            Collation collation = call.session().options().collation();
            if (table.groupBy().isEmpty()) {
                SortedGroups whole =
                        SortedGroups.of(new Grouped<>(table.stored(), new int[0], new Counts()), List.of(), collation);
                return result(
                        table.name(),
                        inputs,
                        whole,
                        inWholeTable(table, inputs, parameters.includeMissing()),
                        parameters.maxNVals());
            }
            List<LevelCounts> counted = LevelCounts.of(table, inputs, KeyOrder.RAW, collation);
            List<Count> counts = new ArrayList<>();
            for (int group = 0; group + 1 < counted.getFirst().starts().length; group++) {
                for (LevelCounts levels : counted) {
                    counts.add(inGroup(levels, group, parameters.includeMissing()));
                }
            }
            return result(table.name(), inputs, counted.getFirst().groups(), counts, parameters.maxNVals());
        });
    }

    private static List<Count> inWholeTable(InputTable table, List<Selected> inputs, boolean includeMissing) {
        List<Column> columns = table.stored();
        return StatisticRunner.<DistinctValues, Count>forEachInput(
                table,
                inputs,
                input -> {
                    int position = input.position();
                    return () -> DistinctValues.of(columns, position);
                },
                (_, values) -> new Count(values.count(includeMissing), values.missingRows()));
    }

    /** Missing values sort first. */
    private static Count inGroup(LevelCounts levels, int group, boolean includeMissing) {
        int start = levels.starts()[group];
        int end = levels.starts()[group + 1];
        int present = start;
        long missingRows = 0;
        while (present < end && levels.isMissing(present)) {
            missingRows += levels.counts()[present++];
        }
        return new Count(end - (includeMissing ? start : present), missingRows);
    }

    private static GroupedResult result(
            String table, List<Selected> inputs, SortedGroups groups, List<Count> counts, long maxNVals) {
        long limit = maxNVals == 0 ? Long.MAX_VALUE : maxNVals;
        int rows = counts.size();
        List<Output> outputs = List.of(
                new Output(ResultColumn.texts("Column", StatisticRunner.inputNames(inputs, rows)), "_Column_"),
                new Output(
                        ResultColumn.numbers("NDistinct", PlainNumbers.of(rows, row ->
                                        (double) Math.min(limit, counts.get(row).distinct)))
                                .labelled("Number of Distinct Values", ""),
                        "_NDis_"),
                new Output(
                        ResultColumn.numbers(
                                        "NMiss", PlainNumbers.of(rows, row -> (double) counts.get(row).missingRows))
                                .labelled("Number of Missing Values", ""),
                        "_NMiss_"),
                new Output(
                        ResultColumn.numbers(
                                        "Trunc",
                                        PlainNumbers.of(rows, row -> counts.get(row).distinct >= limit ? 1 : 0))
                                .labelled("Truncated", ""),
                        "_Truncated_"));
        return new GroupedResult(
                "Distinct",
                "Distinct Counts for " + table,
                outputs,
                groups,
                GroupedResult.evenRows(rows / inputs.size(), inputs.size()));
    }
}
