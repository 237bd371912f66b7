package dev.caspian.language.where;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Filter;
import dev.caspian.language.syntax.Expression;
import dev.caspian.language.syntax.Expression.And;
import dev.caspian.language.syntax.Expression.Call;
import dev.caspian.language.syntax.Expression.ColumnValue;
import dev.caspian.language.syntax.Expression.Comparison;
import dev.caspian.language.syntax.Expression.NumberConstant;
import dev.caspian.language.syntax.Expression.Or;
import dev.caspian.language.syntax.Expression.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A numeric column between two constants, which a chunk tests without decoding. Missing is minus infinity. */
record NumberRange(int column, double low, double high) implements Filter.Selector {
    private static final double LOWEST = Double.NEGATIVE_INFINITY;
    private static final double HIGHEST = Double.POSITIVE_INFINITY;

    /** The range that a condition amounts to, or null. */
    static @Nullable NumberRange of(Expression condition) {
        return switch (condition) {
            case Comparison(Relation relation, boolean _, ColumnValue value, NumberConstant(double bound)) ->
                of(value.position(), relation, bound);
            case Comparison(Relation relation, boolean _, NumberConstant(double bound), ColumnValue value) ->
                of(value.position(), relation.mirrored(), bound);
            case Call(String function, List<Expression> operands)
            when function.equals("MISSING")
                    && operands.getFirst() instanceof ColumnValue(int position, Column column)
                    && column.type().isNumeric() -> new NumberRange(position, LOWEST, LOWEST);
            case And(List<Expression> operands) -> combine(operands, NumberRange::intersection);
            case Or(List<Expression> operands) -> combine(operands, NumberRange::union);
            default -> null;
        };
    }

    private static @Nullable NumberRange of(int column, Relation relation, double bound) {
        if (Missing.is(bound) || Math.abs(bound) == Double.MAX_VALUE) {
            return null;
        }
        return switch (relation) {
            case EQ -> new NumberRange(column, bound, bound);
            case LT -> new NumberRange(column, LOWEST, Math.nextDown(bound));
            case LE -> new NumberRange(column, LOWEST, bound);
            case GT -> new NumberRange(column, Math.nextUp(bound), HIGHEST);
            case GE -> new NumberRange(column, bound, HIGHEST);
            case NE -> null;
        };
    }

    private interface Combination {
        @Nullable
        NumberRange of(NumberRange left, NumberRange right);
    }

    private static @Nullable NumberRange combine(List<Expression> operands, Combination combination) {
        NumberRange all = of(operands.getFirst());
        for (int i = 1; i < operands.size() && all != null; i++) {
            NumberRange next = of(operands.get(i));
            all = next == null || next.column != all.column ? null : combination.of(all, next);
        }
        return all;
    }

    private NumberRange intersection(NumberRange other) {
        return new NumberRange(column, Math.max(low, other.low), Math.min(high, other.high));
    }

    /** Only with an empty range, which is what one half of a BETWEEN is. */
    private @Nullable NumberRange union(NumberRange other) {
        return other.low > other.high ? this : low > high ? other : null;
    }

    @Override
    public void refine(Block block, long[] mask) {
        ((NumberChunk) block.chunk(column)).keepBetween(low, high, mask);
    }
}
