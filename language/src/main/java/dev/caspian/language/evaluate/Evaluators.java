package dev.caspian.language.evaluate;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.ColumnType;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.scan.Batch;
import dev.caspian.language.format.Format;
import dev.caspian.language.syntax.Expression;
import dev.caspian.language.syntax.Expression.And;
import dev.caspian.language.syntax.Expression.Binary;
import dev.caspian.language.syntax.Expression.Call;
import dev.caspian.language.syntax.Expression.ColumnValue;
import dev.caspian.language.syntax.Expression.Comparison;
import dev.caspian.language.syntax.Expression.Formatted;
import dev.caspian.language.syntax.Expression.In;
import dev.caspian.language.syntax.Expression.Like;
import dev.caspian.language.syntax.Expression.Name;
import dev.caspian.language.syntax.Expression.Not;
import dev.caspian.language.syntax.Expression.NumberConstant;
import dev.caspian.language.syntax.Expression.Operator;
import dev.caspian.language.syntax.Expression.Or;
import dev.caspian.language.syntax.Expression.Relation;
import dev.caspian.language.syntax.Expression.TextConstant;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Turns a checked expression into one small loop for each of its nodes. */
public final class Evaluators {
    private Evaluators() {}

    public static boolean isTrue(double value) {
        return Math.abs(value) > 0;
    }

    public static NumberEvaluator number(Expression expression) {
        return switch (expression) {
            case NumberConstant(double value) -> constant(value);
            case ColumnValue value -> {
                double[] values = new double[Batch.SIZE];
                yield batch -> batch.numbers(value.position(), values);
            }
            case Binary(Operator operator, Expression left, Expression right) ->
                operator == Operator.CONTAINS
                        ? TextTests.contains(text(left), text(right))
                        : combine(number(left), number(right), (first, second) -> arithmetic(operator, first, second));
            case Comparison comparison when TypeChecker.isText(comparison.left()) -> TextTests.comparison(comparison);
            case Comparison(Relation relation, boolean _, Expression left, Expression right) ->
                combine(
                        number(left),
                        number(right),
                        (first, second) -> relation.holds(Missing.compare(first, second)) ? 1 : 0);
            case In in -> TypeChecker.isText(in.value()) ? TextTests.in(in) : in(in);
            case Like like -> TextTests.like(text(like.value()), text(like.pattern()), like.escape());
            case Not(Expression condition) -> map(number(condition), value -> isTrue(value) ? 0 : 1);
            case And(List<Expression> operands) -> fold(operands, 1, (all, next) -> isTrue(next) ? all : 0);
            case Or(List<Expression> operands) -> fold(operands, 0, (any, next) -> isTrue(next) ? 1 : any);
            case Call call -> numbersOf(new Invocation(call));
            case TextConstant _, Formatted _, Name _ ->
                throw new IllegalArgumentException("not a checked number: " + expression);
        };
    }

    public static TextEvaluator text(Expression expression) {
        return switch (expression) {
            case TextConstant(String value) -> {
                TextVector repeated = new TextVector(Batch.SIZE)
                        .pointAt(PlainTexts.of(List.of(value)), new int[Batch.SIZE], Batch.SIZE);
                yield _ -> repeated;
            }
            case ColumnValue value -> {
                TextVector values = new TextVector(Batch.SIZE);
                yield batch -> batch.texts(value.position(), values);
            }
            case Formatted(Expression value, Format format) -> {
                NumberEvaluator numbers = number(value);
                yield textsOf(batch -> {
                    double[] values = numbers.evaluate(batch);
                    return row -> Missing.is(values[row]) ? "" : format.write(values[row]);
                });
            }
            case Binary(Operator _, Expression left, Expression right) -> {
                Function<Batch, IntFunction<String>> heads = strings(left);
                Function<Batch, IntFunction<String>> tails = strings(right);
                yield textsOf(batch -> {
                    IntFunction<String> head = heads.apply(batch);
                    IntFunction<String> tail = tails.apply(batch);
                    return row -> head.apply(row) + tail.apply(row);
                });
            }
            case Call call -> {
                Invocation invocation = new Invocation(call);
                yield textsOf(batch -> {
                    IntFunction<Object> results = invocation.over(batch);
                    return row -> (String) results.apply(row);
                });
            }
            default -> throw new IllegalArgumentException("not checked text: " + expression);
        };
    }

    /** The values as strings. A CHAR is stored without its padding, and gets it back here. */
    static Function<Batch, IntFunction<String>> strings(Expression expression) {
        TextEvaluator texts = text(expression);
        int declared = declaredLength(expression);
        return batch -> {
            TextVector values = texts.evaluate(batch);
            return row -> values.get(row) + " ".repeat(Math.max(0, declared - (values.end(row) - values.start(row))));
        };
    }

    /** The length of a CHAR column, and 0 for any other text. */
    static int declaredLength(Expression expression) {
        return expression instanceof ColumnValue(int _, Column column) && column.type() == ColumnType.CHAR
                ? column.length()
                : 0;
    }

    /** A missing operand, a division by zero and an overflow all give the ordinary missing value. */
    static double arithmetic(Operator operator, double left, double right) {
        return finite(
                switch (operator) {
                    case ADD -> left + right;
                    case SUBTRACT -> left - right;
                    case MULTIPLY -> left * right;
                    case DIVIDE -> left / right;
                    case POWER -> Missing.is(left) ? left : Math.pow(left, right);
                    case CONCATENATE, CONTAINS -> throw new IllegalArgumentException("not arithmetic: " + operator);
                });
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? value : Missing.VALUE;
    }

    private static NumberEvaluator constant(double value) {
        double[] values = new double[Batch.SIZE];
        return batch -> {
            Arrays.fill(values, 0, batch.size(), value);
            return values;
        };
    }

    private static NumberEvaluator in(In in) {
        long[] keys = in.choices().stream()
                .mapToLong(choice -> Missing.sortKey(((NumberConstant) choice).value()))
                .sorted()
                .toArray();
        return map(number(in.value()), value -> Arrays.binarySearch(keys, Missing.sortKey(value)) >= 0 ? 1 : 0);
    }

    private static NumberEvaluator map(NumberEvaluator operand, DoubleUnaryOperator operation) {
        return batch -> {
            double[] values = operand.evaluate(batch);
            for (int row = 0; row < batch.size(); row++) {
                values[row] = operation.applyAsDouble(values[row]);
            }
            return values;
        };
    }

    private static NumberEvaluator combine(
            NumberEvaluator left, NumberEvaluator right, DoubleBinaryOperator operation) {
        return batch -> combine(left.evaluate(batch), right.evaluate(batch), batch.size(), operation);
    }

    private static double[] combine(double[] values, double[] others, int count, DoubleBinaryOperator operation) {
        for (int row = 0; row < count; row++) {
            values[row] = operation.applyAsDouble(values[row], others[row]);
        }
        return values;
    }

    private static NumberEvaluator fold(List<Expression> operands, double start, DoubleBinaryOperator operation) {
        NumberEvaluator initial = constant(start);
        List<NumberEvaluator> evaluators =
                operands.stream().map(Evaluators::number).toList();
        return batch -> {
            double[] values = initial.evaluate(batch);
            evaluators.forEach(next -> combine(values, next.evaluate(batch), batch.size(), operation));
            return values;
        };
    }

    private static NumberEvaluator numbersOf(Invocation invocation) {
        double[] values = new double[Batch.SIZE];
        return batch -> {
            IntFunction<Object> results = invocation.over(batch);
            for (int row = 0; row < batch.size(); row++) {
                values[row] = finite((Double) results.apply(row));
            }
            return values;
        };
    }

    private static TextEvaluator textsOf(Function<Batch, IntFunction<String>> strings) {
        PlainTexts.Builder builder = new PlainTexts.Builder();
        TextVector values = new TextVector(Batch.SIZE);
        return batch -> {
            IntFunction<String> valueOfRow = strings.apply(batch);
            builder.clear();
            for (int row = 0; row < batch.size(); row++) {
                builder.add(valueOfRow.apply(row));
                values.set(row, builder.start(row), builder.end(row));
            }
            values.pointAt(builder.data());
            return values;
        };
    }
}
