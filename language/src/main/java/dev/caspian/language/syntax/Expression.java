package dev.caspian.language.syntax;

import dev.caspian.engine.column.Column;
import dev.caspian.language.format.Format;
import java.io.Serial;
import java.io.Serializable;
import java.util.List;

/**
 * An expression tree. The parser makes {@link Name}s; the type checker replaces them with {@link ColumnValue}s and
 * makes the types of all operands agree. A condition is a number: 0 and missing are false.
 */
public sealed interface Expression extends Serializable {
    default List<Expression> operands() {
        return List.of();
    }

    record NumberConstant(double value) implements Expression {
        /** Java serialisation would turn a special missing value into the ordinary one. */
        @Serial
        private Object writeReplace() {
            return new Travelling(Double.doubleToRawLongBits(value));
        }

        private record Travelling(long bits) implements Serializable {
            @Serial
            private Object readResolve() {
                return new NumberConstant(Double.longBitsToDouble(bits));
            }
        }
    }

    record TextConstant(String value) implements Expression {}

    record Name(String name) implements Expression {}

    record ColumnValue(int position, Column column) implements Expression {}

    /** A date column where text is wanted. */
    record Formatted(Expression value, Format format) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(value);
        }
    }

    record Binary(Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(left, right);
        }
    }

    /** @param prefix whether the longer operand is cut to the length of the shorter, as in {@code =:} */
    record Comparison(Relation relation, boolean prefix, Expression left, Expression right) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(left, right);
        }
    }

    /** @param choices constants */
    record In(Expression value, List<Expression> choices) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(value);
        }
    }

    /** @param escape the byte that makes the next one literal, or -1 */
    record Like(Expression value, Expression pattern, int escape) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(value, pattern);
        }
    }

    record Not(Expression condition) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(condition);
        }
    }

    record And(List<Expression> operands) implements Expression {}

    record Or(List<Expression> operands) implements Expression {}

    record Call(String function, List<Expression> operands) implements Expression {}

    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        POWER,
        CONCATENATE,
        CONTAINS
    }

    enum Relation {
        EQ,
        NE,
        LT,
        LE,
        GT,
        GE;

        /** Whether it holds, given the sign of a comparison of left with right. */
        public boolean holds(int sign) {
            return switch (this) {
                case EQ -> sign == 0;
                case NE -> sign != 0;
                case LT -> sign < 0;
                case LE -> sign <= 0;
                case GT -> sign > 0;
                case GE -> sign >= 0;
            };
        }

        /** The relation with its operands swapped. */
        public Relation mirrored() {
            return switch (this) {
                case EQ, NE -> this;
                case LT -> GT;
                case LE -> GE;
                case GT -> LT;
                case GE -> LE;
            };
        }
    }
}
