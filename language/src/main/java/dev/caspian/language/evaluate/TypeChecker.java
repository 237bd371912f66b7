package dev.caspian.language.evaluate;

import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.language.format.Format;
import dev.caspian.language.function.SasFunction;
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
import dev.caspian.language.syntax.Expression.TextConstant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Resolves names, and makes sure that types agree. As in SAS, WHERE never converts between numbers and text. */
public final class TypeChecker {
    private static final int DEEPEST = 400;
    private static final int MOST_NODES = 10_000;

    private final Schema schema;
    private int depth;
    private int nodes;

    private TypeChecker(Schema schema) {
        this.schema = schema;
    }

    /** The checked form of an expression that is used as a condition. */
    public static Expression checkCondition(Expression expression, Schema schema) {
        return new TypeChecker(schema).condition(expression);
    }

    /** The checked form of an expression that must give text, or else a number. */
    public static Expression checkValue(Expression expression, boolean text, Schema schema) {
        return as(text, new TypeChecker(schema).check(expression));
    }

    /** Whether a checked expression gives text. */
    public static boolean isText(Expression expression) {
        return switch (expression) {
            case TextConstant _, Formatted _ -> true;
            case ColumnValue value -> !value.column().type().isNumeric();
            case Binary binary -> binary.operator() == Operator.CONCATENATE;
            case Call call -> SasFunction.named(call.function()).getFirst().returnsText();
            default -> false;
        };
    }

    /** The overload that a call with checked arguments means: one whose types fit, or else any of the right arity. */
    static SasFunction resolve(String name, List<Expression> arguments) {
        Predicate<SasFunction> fits = function ->
                IntStream.range(0, arguments.size()).allMatch(i -> function.takesText(i) == isText(arguments.get(i)));
        return SasFunction.named(name).stream()
                .filter(function -> function.takes(arguments.size()))
                .max(Comparator.comparing(fits::test))
                .orElseThrow(() -> ErrorCode.BAD_EXPRESSION.error(
                        "The function '%s' does not take %d arguments.", name, arguments.size()));
    }

    private Expression check(Expression expression) {
        if (++depth > DEEPEST || ++nodes > MOST_NODES) {
            throw ErrorCode.BAD_EXPRESSION.error(
                    "It has more than %d levels or %,d terms. Simplify it.", DEEPEST, MOST_NODES);
        }
        Expression checked = switch (expression) {
            case NumberConstant _, TextConstant _, ColumnValue _, Formatted _ -> expression;
            case Name(String name) -> new ColumnValue(schema.position(name), schema.column(schema.position(name)));
            case Binary binary -> binary(binary);
            case Comparison comparison -> comparison(comparison);
            case In in -> in(in);
            case Like like -> new Like(as(true, check(like.value())), as(true, check(like.pattern())), like.escape());
            case Not not -> new Not(condition(not.condition()));
            case And and -> new And(and.operands().stream().map(this::condition).toList());
            case Or or -> new Or(or.operands().stream().map(this::condition).toList());
            case Call call -> call(call);
        };
        depth--;
        return checked;
    }

    /** Text is true when it is not blank. */
    private Expression condition(Expression expression) {
        Expression checked = check(expression);
        return isText(checked) ? new Not(new Call("missing", List.of(checked))) : checked;
    }

    private Expression binary(Binary binary) {
        boolean text = binary.operator() == Operator.CONCATENATE || binary.operator() == Operator.CONTAINS;
        Expression left = as(text, check(binary.left()));
        Expression right = as(text, check(binary.right()));
        if (left instanceof NumberConstant(double first) && right instanceof NumberConstant(double second)) {
            return new NumberConstant(Evaluators.arithmetic(binary.operator(), first, second));
        }
        return new Binary(binary.operator(), left, right);
    }

    private Expression comparison(Comparison comparison) {
        Expression left = check(comparison.left());
        Expression right = check(comparison.right());
        boolean text = comparison.prefix() || isText(left) || isText(right);
        if (text && !comparison.prefix() && !(canBeText(left) && canBeText(right))) {
            throw mismatch(left, right);
        }
        return new Comparison(comparison.relation(), comparison.prefix(), as(text, left), as(text, right));
    }

    private Expression in(In in) {
        Expression value = check(in.value());
        boolean text = isText(in.choices().getFirst());
        for (Expression choice : in.choices()) {
            if (isText(choice) != text || (text ? !canBeText(value) : isText(value))) {
                throw mismatch(isText(choice) != text ? in.choices().getFirst() : value, choice);
            }
        }
        return new In(as(text, value), in.choices());
    }

    private Expression call(Call call) {
        List<Expression> arguments = call.operands().stream().map(this::check).toList();
        SasFunction function = resolve(call.function(), arguments);
        return new Call(
                function.name(),
                IntStream.range(0, arguments.size())
                        .mapToObj(i -> as(function.takesText(i), arguments.get(i)))
                        .toList());
    }

    /** CAS loads dates as text, so programs written for it use date columns as text. They go through their format. */
    private static boolean canBeText(Expression expression) {
        return isText(expression)
                || (expression instanceof ColumnValue value
                        && Format.of(value.column()).isTemporal());
    }

    private static Expression as(boolean text, Expression expression) {
        if (isText(expression) == text) {
            return expression;
        }
        if (text && expression instanceof ColumnValue value && canBeText(value)) {
            return new Formatted(value, Format.of(value.column()));
        }
        throw ErrorCode.BAD_EXPRESSION.error(
                "%s is needed, but found %s.", text ? "Text" : "A number", describe(expression));
    }

    private static CaspianException mismatch(Expression left, Expression right) {
        return ErrorCode.BAD_EXPRESSION.error(
                "It compares %s with %s. Write text in quotes, and numbers without.", describe(left), describe(right));
    }

    private static String describe(Expression expression) {
        String kind = isText(expression) ? "text" : "numeric";
        return switch (expression) {
            case ColumnValue value ->
                "the " + kind + " column '" + value.column().name() + "'";
            case TextConstant(String text) -> "the text '" + Hints.shorten(text) + "'";
            case NumberConstant _ -> "a number";
            default -> "a " + kind + " expression";
        };
    }
}
