package dev.caspian.action.simple;

import static dev.caspian.action.simple.StatisticParameters.ATTRIBUTES;
import static dev.caspian.action.simple.StatisticParameters.CAS_OUT;
import static dev.caspian.action.simple.StatisticParameters.GROUP_BY_LIMIT;
import static dev.caspian.action.simple.StatisticParameters.TABLE;

import dev.caspian.action.data.ColumnParam;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.Selected;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.group.GroupedResult;
import dev.caspian.action.group.GroupedResult.Output;
import dev.caspian.action.group.KeyOrder;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class Freq {
    @OtherParams(refused = {"weight", "freq", "frequency", "descending", "orderBy", "resultLimit", "limit"})
    record Parameters(
            @Param(value = TABLE, role = "isTableDef") TableParam table,

            @Param(value = "the columns to count; all if absent", alias = "input", role = "isVar")
            List<ColumnParam> inputs,

            @Param(value = "whether a missing value is a level", fallback = "true")
            boolean includeMissing,

            @Param(value = "whether levels are raw values rather than formatted ones", fallback = "false")
            boolean raw,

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

    Freq(StatisticRunner runner) {
        this.runner = runner;
    }

    @Action(
            value = "Counts how often each value occurs",
            example = "{'table': {'caslib': 'Samples', 'name': 'orders'}, 'inputs': ['Region', 'Channel']}")
    void freq(Parameters parameters, Call call) {
        runner.run(parameters, call, table -> {
            List<Selected> inputs = table.inputs(parameters.inputs());
            List<LevelCounts> counted = LevelCounts.of(
                    table,
                    inputs,
                    parameters.raw() ? KeyOrder.RAW : KeyOrder.MERGED,
                    call.session().options().collation());
            Rows rows = new Rows(counted);
            int[] rowStarts = new int[counted.getFirst().starts().length];
            for (int group = 0; group + 1 < rowStarts.length; group++) {
                for (int input = 0; input < counted.size(); input++) {
                    rows.add(input, counted.get(input), group, parameters.includeMissing());
                }
                rowStarts[group + 1] = rows.size;
            }
            return new GroupedResult(
                    "Frequency",
                    "Frequency for " + table.name(),
                    rows.outputs(inputs),
                    counted.getFirst().groups(),
                    rowStarts);
        });
    }

    /** The result's columns, as they fill. */
    private static final class Rows {
        private final int[] input;
        private final double[] number;
        private final PlainTexts.Builder text;
        private final PlainTexts.Builder label;
        private final double[] level;
        private final double[] frequency;
        private int size;

        Rows(List<LevelCounts> counted) {
            int most = Math.toIntExact(
                    counted.stream().mapToLong(levels -> levels.counts().length).sum());
            int bytes = Math.toIntExact(counted.stream()
                    .mapToLong(levels -> levels.labels().entries().data().length)
                    .sum());
            text = new PlainTexts.Builder(most, bytes);
            label = new PlainTexts.Builder(most, bytes);
            input = new int[most];
            number = new double[most];
            level = new double[most];
            frequency = new double[most];
        }

        void add(int inputIndex, LevelCounts levels, int group, boolean includeMissing) {
            int first = size;
            for (int entry = levels.starts()[group]; entry < levels.starts()[group + 1]; entry++) {
                if (includeMissing || !levels.isMissing(entry)) {
                    input[size] = inputIndex;
                    number[size] = levels.values() instanceof NumberChunk numbers ? numbers.get(entry) : Missing.VALUE;
                    if (levels.values() instanceof TextChunk texts) {
                        text.add(texts, entry);
                    } else {
                        text.add("");
                    }
                    label.add(levels.labels(), entry);
                    level[size] = size - first + 1;
                    frequency[size++] = (double) levels.counts()[entry];
                }
            }
        }

        List<Output> outputs(List<Selected> inputs) {
            List<Output> outputs = new ArrayList<>();
            PlainTexts names =
                    PlainTexts.of(inputs.size(), index -> inputs.get(index).name());
            outputs.add(new Output(
                    ResultColumn.texts("Column", CodedTexts.of(names, Arrays.copyOf(input, size))), "_Column_"));
            if (inputs.stream().anyMatch(Selected::isNumeric)) {
                outputs.add(new Output(
                        ResultColumn.numbers("NumVar", filled(number)).labelled("Numeric Value", ""), "_Numvar_"));
            }
            if (!inputs.stream().allMatch(Selected::isNumeric)) {
                outputs.add(new Output(
                        ResultColumn.texts("CharVar", text.build()).labelled("Character Value", ""), "_Charvar_"));
            }
            outputs.add(new Output(
                    ResultColumn.texts("FmtVar", label.build()).labelled("Formatted Value", ""), "_Fmtvar_"));
            outputs.add(new Output(ResultColumn.integers("Level", filled(level)), "_Level_"));
            outputs.add(new Output(ResultColumn.numbers("Frequency", filled(frequency)), "_Frequency_"));
            return outputs;
        }

        private PlainNumbers filled(double[] values) {
            return new PlainNumbers(size == values.length ? values : Arrays.copyOf(values, size));
        }
    }
}
