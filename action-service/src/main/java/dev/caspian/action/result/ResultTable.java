package dev.caspian.action.result;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A table in an action's results. It shows the rows {@code from} up to {@code to} of its columns, so the tables of many
 * BY groups or pages share one set of columns.
 *
 * @param attributes strings, doubles and integers
 */
public record ResultTable(
        String name, String title, List<ResultColumn> columns, int from, int to, Map<String, Object> attributes) {
    /** What clients read as a missing value in a column of integers. */
    public static final long MISSING_INTEGER = Long.MIN_VALUE;

    public static ResultTable of(String name, String title, List<ResultColumn> columns) {
        return new ResultTable(
                name,
                title,
                columns,
                0,
                columns.isEmpty() ? 0 : columns.getFirst().values().rows(),
                Map.of());
    }

    /** Starts a table with one row for each item. */
    public static <T> Builder<T> over(List<T> items) {
        return new Builder<>(items);
    }

    public ResultTable slice(int sliceFrom, int sliceTo, Map<String, Object> sliceAttributes) {
        return new ResultTable(name, title, columns, sliceFrom, sliceTo, sliceAttributes);
    }

    public static final class Builder<T> {
        private final List<T> items;
        private final List<ResultColumn> columns = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String name, Function<T, String> value) {
            return add(ResultColumn.texts(name, PlainTexts.of(items.size(), row -> value.apply(items.get(row)))));
        }

        /** Text with a label, and a width that clients expect. */
        public Builder<T> text(String name, String label, int width, Function<T, String> value) {
            Chunk values = text(name, value).columns.removeLast().values();
            return add(new ResultColumn(Column.text(name).withLabel(label).withLength(width), false, values));
        }

        public Builder<T> number(String name, ToDoubleFunction<T> value) {
            return add(ResultColumn.numbers(
                    name, PlainNumbers.of(items.size(), row -> value.applyAsDouble(items.get(row)))));
        }

        public Builder<T> integer(String name, ToLongFunction<T> value) {
            return add(ResultColumn.integers(
                    name, PlainNumbers.of(items.size(), row -> (double) value.applyAsLong(items.get(row)))));
        }

        private Builder<T> add(ResultColumn column) {
            columns.add(column);
            return this;
        }

        public ResultTable build(String name, String title) {
            return of(name, title, columns);
        }
    }
}
