package dev.caspian.engine.table;

import dev.caspian.engine.column.Schema;
import java.util.List;
import java.util.stream.Stream;

/**
 * An extended attribute: a note that a user attaches to a table or to one of its columns.
 *
 * @param column empty for the table itself
 * @param value as text; a number is written so that it reads back exactly
 */
public record Attribute(String set, String column, String key, boolean numeric, String value) {
    /** What no two attributes of a table share. */
    public List<String> identity() {
        return Stream.of(set, column, key).map(Schema::key).toList();
    }

    public Attribute onColumn(String name) {
        return new Attribute(set, name, key, numeric, value);
    }
}
