package dev.caspian.action.result;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;

/** A column of a result table. An integer column holds whole doubles. */
public record ResultColumn(Column column, boolean integer, Chunk values) {
    public static ResultColumn numbers(String name, Chunk values) {
        return new ResultColumn(Column.number(name), false, values);
    }

    public static ResultColumn integers(String name, Chunk values) {
        return new ResultColumn(Column.number(name), true, values);
    }

    public static ResultColumn texts(String name, Chunk values) {
        return new ResultColumn(Column.text(name), false, values);
    }

    public ResultColumn labelled(String label, String format) {
        return new ResultColumn(column.withLabel(label).withFormat(format), integer, values);
    }
}
