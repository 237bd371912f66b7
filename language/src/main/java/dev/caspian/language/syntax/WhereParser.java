package dev.caspian.language.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.language.syntax.Expression.And;
import dev.caspian.language.syntax.Expression.Binary;
import dev.caspian.language.syntax.Expression.Call;
import dev.caspian.language.syntax.Expression.Comparison;
import dev.caspian.language.syntax.Expression.In;
import dev.caspian.language.syntax.Expression.Like;
import dev.caspian.language.syntax.Expression.Name;
import dev.caspian.language.syntax.Expression.Not;
import dev.caspian.language.syntax.Expression.NumberConstant;
import dev.caspian.language.syntax.Expression.Operator;
import dev.caspian.language.syntax.Expression.Or;
import dev.caspian.language.syntax.Expression.Relation;
import dev.caspian.language.syntax.Expression.TextConstant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses a WHERE expression, with one method for each level of precedence. No word is reserved. */
public final class WhereParser {
    private static final int DEEPEST = 100;
    private static final int LONGEST = 1 << 20;
    private static final String[] NOT = {"not", "^", "~", "¬"};
    private static final Map<Relation, List<String>> RELATIONS = Map.of(
            Relation.EQ, List.of("=", "eq"),
            Relation.NE, List.of("^=", "~=", "¬=", "!=", "<>", "ne"),
            Relation.LT, List.of("<", "lt"),
            Relation.LE, List.of("<=", "=<", "le"),
            Relation.GT, List.of(">", "gt"),
            Relation.GE, List.of(">=", "=>", "ge"));

    private final String source;
    private final List<Token> tokens;
    private int next;
    private int depth;

    private WhereParser(String source) {
        this.source = source;
        this.tokens = Lexer.tokens(source);
    }

    public static Expression parse(String source) {
        if (source.length() > LONGEST) {
            throw ErrorCode.BAD_EXPRESSION.error("It is longer than the limit of %,d characters.", LONGEST);
        }
        WhereParser parser = new WhereParser(source);
        Expression expression = parser.disjunction();
        parser.accept(";");
        if (parser.peek().kind() != Token.Kind.END) {
            throw parser.expected("an operator or the end");
        }
        return expression;
    }

    private Expression disjunction() {
        List<Expression> operands = separated(this::conjunction, "or", "|", "!");
        return operands.size() == 1 ? operands.getFirst() : new Or(operands);
    }

    private Expression conjunction() {
        return allOf(separated(this::negation, "and", "&"));
    }

    /** In WHERE, as in SQL, NOT applies to a whole comparison. */
    private Expression negation() {
        return accept(NOT) ? new Not(nested(this::negation)) : predicate();
    }

    private Expression predicate() {
        Expression value = concatenation();
        if (accept("is")) {
            boolean negated = accept(NOT);
            expect("MISSING or NULL", "missing", "null");
            Expression missing = new Call("missing", List.of(value));
            return negated ? new Not(missing) : missing;
        }
        if (accept("notin")) {
            return new Not(in(value));
        }
        boolean negated = accept(NOT);
        Expression test = test(value);
        if (test == null && negated) {
            throw expected("IN, BETWEEN, LIKE, CONTAINS or a comparison");
        }
        return test == null ? value : negated ? new Not(test) : test;
    }

    private @Nullable Expression test(Expression value) {
        if (accept("in")) {
            return in(value);
        }
        if (accept("between")) {
            Expression first = concatenation();
            expect("AND", "and", "&");
            Expression second = concatenation();
            // SAS takes the bounds in either order.
            return new Or(List.of(range(value, first, second), range(value, second, first)));
        }
        if (accept("contains", "?")) {
            return new Binary(Operator.CONTAINS, value, concatenation());
        }
        if (accept("like")) {
            return new Like(value, concatenation(), accept("escape") ? escapeCharacter() : -1);
        }
        if (accept("=*")) {
            return new Comparison(
                    Relation.EQ,
                    false,
                    new Call("soundex", List.of(value)),
                    new Call("soundex", List.of(concatenation())));
        }
        return comparisons(value);
    }

    private static Expression range(Expression value, Expression low, Expression high) {
        return new And(List.of(
                new Comparison(Relation.GE, false, value, low), new Comparison(Relation.LE, false, value, high)));
    }

    private int escapeCharacter() {
        if (peek().kind() != Token.Kind.STRING || peek().text().getBytes(UTF_8).length != 1) {
            throw expected("one ASCII character in quotes");
        }
        return tokens.get(next++).text().charAt(0);
    }

    /** {@code a < x <= b} means {@code a < x and x <= b}. */
    private @Nullable Expression comparisons(Expression first) {
        List<Expression> chain = new ArrayList<>();
        Expression left = first;
        for (Relation relation; (relation = relation()) != null; ) {
            boolean prefix = accept(":");
            Expression right = concatenation();
            chain.add(new Comparison(relation, prefix, left, right));
            left = right;
        }
        return chain.isEmpty() ? null : allOf(chain);
    }

    private @Nullable Relation relation() {
        for (Map.Entry<Relation, List<String>> relation : RELATIONS.entrySet()) {
            if (relation.getValue().stream().anyMatch(peek()::is)) {
                next++;
                return relation.getKey();
            }
        }
        return null;
    }

    private Expression in(Expression value) {
        boolean prefix = accept(":");
        expect("(", "(");
        List<Expression> choices = new ArrayList<>();
        List<Expression> tests = new ArrayList<>();
        do {
            Expression choice = constant();
            if (accept(":")) {
                Expression whole = new Comparison(Relation.EQ, false, value, new Call("int", List.of(value)));
                tests.add(new And(List.of(range(value, choice, constant()), whole)));
            } else if (prefix) {
                tests.add(new Comparison(Relation.EQ, true, value, choice));
            } else {
                choices.add(choice);
            }
        } while (accept(",") || !accept(")"));
        if (!choices.isEmpty()) {
            tests.add(new In(value, choices));
        }
        return tests.size() == 1 ? tests.getFirst() : new Or(tests);
    }

    private Expression constant() {
        if (peek().kind() == Token.Kind.STRING) {
            return new TextConstant(tokens.get(next++).text());
        }
        boolean negative = !accept("+") && accept("-");
        if (peek().kind() != Token.Kind.NUMBER) {
            throw expected("a number or a quoted string");
        }
        double value = tokens.get(next++).number();
        return new NumberConstant(negative ? 0 - value : value);
    }

    private Expression concatenation() {
        return leftToRight(this::sum, "||", Operator.CONCATENATE, "!!", Operator.CONCATENATE);
    }

    private Expression sum() {
        return leftToRight(this::product, "+", Operator.ADD, "-", Operator.SUBTRACT);
    }

    private Expression product() {
        return leftToRight(this::signed, "*", Operator.MULTIPLY, "/", Operator.DIVIDE);
    }

    private Expression leftToRight(
            Supplier<Expression> operand, String one, Operator first, String other, Operator second) {
        Expression left = operand.get();
        while (peek().is(one) || peek().is(other)) {
            left = new Binary(tokens.get(next++).is(one) ? first : second, left, operand.get());
        }
        return left;
    }

    /** Signs and powers bind from the right, so {@code -2**2} is -4. */
    private Expression signed() {
        if (peek().is("-") || peek().is("+")) {
            Operator sign = tokens.get(next++).is("-") ? Operator.SUBTRACT : Operator.ADD;
            return new Binary(sign, new NumberConstant(0), nested(this::signed));
        }
        Expression base = primary();
        return accept("**") ? new Binary(Operator.POWER, base, nested(this::signed)) : base;
    }

    private Expression primary() {
        if (accept("(")) {
            Expression inner = nested(this::disjunction);
            expect("an operator or )", ")");
            return inner;
        }
        return switch (peek().kind()) {
            case NUMBER, STRING -> constant();
            case QUOTED_NAME -> new Name(tokens.get(next++).text());
            case WORD -> {
                String name = tokens.get(next++).text();
                yield accept("(") ? new Call(name, arguments()) : new Name(name);
            }
            case SYMBOL, END -> throw expected("a column, a number or a quoted string");
        };
    }

    private List<Expression> arguments() {
        List<Expression> arguments = peek().is(")") ? List.of() : separated(() -> nested(this::disjunction), ",");
        expect("a comma or )", ")");
        return arguments;
    }

    private static Expression allOf(List<Expression> operands) {
        return operands.size() == 1 ? operands.getFirst() : new And(operands);
    }

    private List<Expression> separated(Supplier<Expression> operand, String... separators) {
        List<Expression> operands = new ArrayList<>();
        do {
            operands.add(operand.get());
        } while (accept(separators));
        return operands;
    }

    private Expression nested(Supplier<Expression> inner) {
        if (++depth > DEEPEST) {
            throw Lexer.error(source, peek().offset(), "It is nested more than " + DEEPEST + " deep. Simplify it.");
        }
        Expression expression = inner.get();
        depth--;
        return expression;
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean accept(String... spellings) {
        for (String spelling : spellings) {
            if (peek().is(spelling)) {
                next++;
                return true;
            }
        }
        return false;
    }

    private void expect(String description, String... spellings) {
        if (!accept(spellings)) {
            throw expected(description);
        }
    }

    private CaspianException expected(String description) {
        Token found = peek();
        String actual = found.kind() == Token.Kind.END ? "the end" : "'" + Hints.shorten(found.text()) + "'";
        String advice =
                found.is("=") && next > 0 && tokens.get(next - 1).is("=") ? " SAS compares with a single =." : "";
        return Lexer.error(source, found.offset(), "Expected " + description + ", but found " + actual + "." + advice);
    }
}
