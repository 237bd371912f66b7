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
import dev.caspian.action.group.SortedGroups;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.group.Grouped;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.statistics.Description;
import dev.caspian.engine.statistics.Moments;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class Summary {
    @OtherParams(
            refused = {
                "weight",
                "freq",
                "frequency",
                "ciAlpha",
                "ciType",
                "orderBy",
                "orderByAgg",
                "orderByDesc",
                "resultLimit",
                "limit"
            })
    record Parameters(
            @Param(value = TABLE, role = "isTableDef") TableParam table,

            @Param(value = "the columns to summarise; all numeric ones if absent", alias = "input", role = "isVar")
            List<ColumnParam> inputs,

            @Param(value = "the statistics to compute; all if absent", alias = "summarySubset")
            List<Statistic> subSet,

            @Param(value = CAS_OUT, role = "isOutTableDef") @Nullable
            OutParam casOut,

            @Param(
                    value = ATTRIBUTES,
                    alias = {"attribute", "attrs"})
            List<ColumnParam> attributes,

            @Param(value = GROUP_BY_LIMIT, min = 1) @Nullable
            Long groupByLimit)
            implements StatisticParameters {}

    private final StatisticRunner runner;

    Summary(StatisticRunner runner) {
        this.runner = runner;
    }

    @Action(
            value = "Computes descriptive statistics of numeric columns",
            example =
                    "{'table': {'caslib': 'Samples', 'name': 'orders', 'where': 'Quantity > 1', 'groupBy': ['Region']}, 'inputs': ['Amount', 'Discount']}")
    void summary(Parameters parameters, Call call) {
        runner.run(parameters, call, table -> {
            List<Selected> inputs = numericInputs(table, parameters.inputs());
            List<Column> columns = table.stored();
            int[] keys = Selected.positions(table.groupBy());
            int[] analysed = Selected.positions(inputs);
            Grouped<Moments> grouped = table.scan(() -> new Grouped<>(columns, keys, new Moments(analysed)));
            SortedGroups groups = SortedGroups.of(
                    grouped, table.groupBy(), call.session().options().collation());
            return describe(table.name(), inputs, Statistic.of(parameters.subSet()), grouped.state(), groups);
        });
    }

    private static List<Selected> numericInputs(InputTable table, List<ColumnParam> requested) {
        List<Selected> inputs = table.inputs(requested);
        List<Selected> numeric = inputs.stream().filter(Selected::isNumeric).toList();
        if (!requested.isEmpty() && numeric.size() < inputs.size()) {
            String text = inputs.stream()
                    .filter(input -> !input.isNumeric())
                    .findFirst()
                    .orElseThrow()
                    .name();
            throw ErrorCode.INVALID_VALUE.error(
                    "The column '%s' is text, and a summary needs numbers. Leave it out of inputs, or use simple.freq.",
                    text);
        }
        if (numeric.isEmpty()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The table '%s' has no numeric column to summarise. Use simple.freq for text.", table.name());
        }
        return numeric;
    }

    private static GroupedResult describe(
            String table, List<Selected> inputs, List<Statistic> statistics, Moments moments, SortedGroups groups) {
        int[] rowStarts = GroupedResult.evenRows(groups.size(), inputs.size());
        int rows = rowStarts[groups.size()];
        double[][] values = new double[statistics.size()][rows];
        Parallel.forRanges(rows, 1024, (from, to) -> {
            for (int row = from; row < to; row++) {
                Description description = moments.describe(groups.stateGroup(row / inputs.size()), row % inputs.size());
                for (int i = 0; i < values.length; i++) {
                    values[i][row] = statistics.get(i).of(description);
                }
            }
        });
        List<GroupedResult.Output> outputs = new ArrayList<>();
        outputs.add(new GroupedResult.Output(
                ResultColumn.texts("Column", StatisticRunner.inputNames(inputs, rows))
                        .labelled("Analysis Variable", ""),
                "_Column_"));
        IntStream.range(0, values.length)
                .forEach(i -> outputs.add(statistics.get(i).output(values[i])));
        return new GroupedResult("Summary", "Descriptive Statistics for " + table, outputs, groups, rowStarts);
    }
}
