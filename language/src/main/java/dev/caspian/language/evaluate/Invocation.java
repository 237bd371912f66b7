package dev.caspian.language.evaluate;

import dev.caspian.engine.scan.Batch;
import dev.caspian.language.syntax.Expression;
import dev.caspian.language.syntax.Expression.Call;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Calls a library function for each row. */
final class Invocation {
    private final MethodHandle function;
    private final List<Function<Batch, ? extends IntFunction<?>>> arguments;

    Invocation(Call call) {
        function = TypeChecker.resolve(call.function(), call.operands())
                .handle(call.operands().size());
        arguments = call.operands().stream()
                .<Function<Batch, ? extends IntFunction<?>>>map(Invocation::argument)
                .toList();
    }

    private static Function<Batch, ? extends IntFunction<?>> argument(Expression expression) {
        if (TypeChecker.isText(expression)) {
            return Evaluators.strings(expression);
        }
        NumberEvaluator numbers = Evaluators.number(expression);
        return (Function<Batch, IntFunction<Double>>) batch -> {
            double[] values = numbers.evaluate(batch);
            return row -> values[row];
        };
    }

    IntFunction<Object> over(Batch batch) {
        List<? extends IntFunction<?>> columns =
                arguments.stream().map(argument -> argument.apply(batch)).toList();
        Object[] values = new Object[columns.size()];
        return row -> {
            for (int i = 0; i < values.length; i++) {
                values[i] = columns.get(i).apply(row);
            }
            try {
                return (Object) function.invokeExact(values);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new LinkageError("a function threw a checked exception", e);
            }
        };
    }
}
