package dev.caspian.language.where;

import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.Hints;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.RowMask;
import dev.caspian.language.evaluate.Evaluators;
import dev.caspian.language.evaluate.NumberEvaluator;
import dev.caspian.language.evaluate.TypeChecker;
import dev.caspian.language.syntax.Expression;
import dev.caspian.language.syntax.Expression.And;
import dev.caspian.language.syntax.Expression.ColumnValue;
import dev.caspian.language.syntax.Expression.Not;
import dev.caspian.language.syntax.Expression.Or;
import dev.caspian.language.syntax.WhereParser;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A WHERE clause, checked against a table. It picks the cheapest way to test each part of its condition. */
public record Where(Expression condition) implements Filter {
    public static Where compile(String source, Schema schema) {
        try {
            return new Where(TypeChecker.checkCondition(WhereParser.parse(source), schema));
        } catch (CaspianException e) {
            throw e.code()
                    .error("The WHERE clause '%s' could not be resolved.\n%s", Hints.shorten(source), e.getMessage());
        }
    }

    @Override
    public Selector start() {
        Batch rows = new Batch();
        return new IndexLookup(condition, () -> rowByRow(condition, rows), selector(condition, rows));
    }

    /** @param rows scratch space, which the selectors share as they take turns */
    private static Selector selector(Expression condition, Batch rows) {
        NumberRange range = NumberRange.of(condition);
        if (range != null) {
            return range;
        }
        List<ColumnValue> read = columns(condition).distinct().toList();
        ColumnValue only = read.size() == 1 ? read.getFirst() : null;
        Selector parts = inParts(condition, rows);
        if (only != null && !only.column().type().isNumeric()) {
            return new CodeLookup(only.position(), parts == null ? rowByRow(condition, rows) : parts, rows);
        }
        if (parts != null) {
            return parts;
        }
        return only == null
                ? rowByRow(condition, rows)
                : new CodeLookup(only.position(), rowByRow(condition, rows), rows);
    }

    /** Each part then looks only at the rows that are still undecided. */
    private static @Nullable Selector inParts(Expression condition, Batch rows) {
        return switch (condition) {
            case And(List<Expression> operands) ->
                Selector.all(operands.stream()
                        .map(operand -> selector(operand, rows))
                        .toList());
            case Or(List<Expression> operands) ->
                Selector.all(operands.stream()
                                .map(operand -> selector(operand, rows).negated())
                                .toList())
                        .negated();
            case Not(Expression operand) -> selector(operand, rows).negated();
            default -> null;
        };
    }

    private static Stream<ColumnValue> columns(Expression expression) {
        return expression instanceof ColumnValue value
                ? Stream.of(value)
                : expression.operands().stream().flatMap(operand -> columns(operand).toList().stream());
    }

    private static Selector rowByRow(Expression condition, Batch rows) {
        NumberEvaluator evaluator = Evaluators.number(condition);
        return (block, mask) -> rows.forSelected(block, mask, batch -> {
            double[] results = evaluator.evaluate(batch);
            for (int i = 0; i < batch.size(); i++) {
                RowMask.keepIf(mask, batch.row(i), Evaluators.isTrue(results[i]) ? 1 : 0);
            }
        });
    }
}
