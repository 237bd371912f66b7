package dev.caspian.engine.column;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A table's columns, found by name in any letter case. */
public final class Schema {
    private final String table;
    private final List<Column> columns;
    private final Map<String, Integer> positions = new LinkedHashMap<>();

    public Schema(String table, List<Column> columns) {
        this(table, columns, IntStream.range(0, columns.size()).toArray());
    }

    /** @param visible the positions of the columns that can be found; to a user the others do not exist */
    public Schema(String table, List<Column> columns, int[] visible) {
        this.table = table;
        this.columns = columns;
        for (int position : visible) {
            String name = columns.get(position).name();
            if (positions.putIfAbsent(key(name), position) != null) {
                throw ErrorCode.INVALID_VALUE.error(
                        "The table '%s' would have two columns named '%s'. Name each column once.", table, name);
            }
        }
    }

    /** The form in which two spellings of one name are equal. */
    public static String key(String name) {
        return name.stripTrailing().toUpperCase(Locale.ROOT);
    }

    public List<Column> columns() {
        return columns;
    }

    public Column column(int position) {
        return columns.get(position);
    }

    public boolean has(String name) {
        return positions.containsKey(key(name));
    }

    public int position(String name) {
        Integer position = positions.get(key(name));
        if (position == null) {
            throw ErrorCode.COLUMN_NOT_FOUND.error(
                    "The column '%s' does not exist in the table '%s'.%s",
                    Hints.shorten(name),
                    table,
                    Hints.suggest(
                            name,
                            positions.values().stream()
                                    .map(columns::get)
                                    .map(Column::name)
                                    .toList()));
        }
        return position;
    }
}
