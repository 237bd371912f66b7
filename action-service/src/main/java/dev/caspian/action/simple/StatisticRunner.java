package dev.caspian.action.simple;

import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.Outputs;
import dev.caspian.action.data.Selected;
import dev.caspian.action.data.TableAccess;
import dev.caspian.action.group.GroupedResult;
import dev.caspian.action.registry.Call;
import dev.caspian.api.table.Destination;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Aggregation;
import dev.caspian.engine.scan.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** What happens around every statistic: opening the table, and returning or storing the result. */
@Component
class StatisticRunner {
    private final TableAccess access;
    private final Outputs outputs;

    StatisticRunner(TableAccess access, Outputs outputs) {
        this.outputs = outputs;
        this.access = access;
    }

    void run(StatisticParameters parameters, Call call, Function<InputTable, GroupedResult> statistic) {
        InputTable table = access.open(parameters.table(), parameters.attributes(), call);
        Destination destination = parameters.casOut() == null ? null : outputs.destination(parameters.casOut(), call);
        GroupedResult result = statistic.apply(table);
        Long limit = parameters.groupByLimit();
        if (limit != null && result.byGroups() > limit) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "There are %,d BY groups, which is more than groupByLimit. Raise it, or filter the table.",
                    result.byGroups());
        }
        if (destination == null) {
            result.putInto(call.reply());
        } else {
            outputs.write(destination, result.toStoredColumns(), call);
        }
    }

    /** Runs an aggregation for each input, a few to a pass so that their memory stays bounded, and finishes each. */
    static <A extends Accumulator<A>, R> List<R> forEachInput(
            InputTable table,
            List<Selected> inputs,
            Function<Selected, Aggregation<A>> aggregation,
            BiFunction<Selected, A, R> finish) {
        List<R> results = new ArrayList<>();
        for (List<Selected> some :
                inputs.stream().gather(Gatherers.windowFixed(8)).toList()) {
            List<A> partials = table.scan(
                            Together.of(some.stream().map(aggregation).toList()))
                    .parts();
            IntStream.range(0, some.size()).forEach(i -> results.add(finish.apply(some.get(i), partials.get(i))));
        }
        return results;
    }

    /** The name of each row's input, in a result that has one row for each input in each BY group. */
    static TextChunk inputNames(List<Selected> inputs, int rows) {
        return CodedTexts.of(
                PlainTexts.of(inputs.size(), input -> inputs.get(input).name()),
                IntStream.range(0, rows).map(row -> row % inputs.size()).toArray());
    }
}
