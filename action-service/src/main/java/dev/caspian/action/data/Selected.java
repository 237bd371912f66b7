package dev.caspian.action.data;

import dev.caspian.engine.column.Column;
import java.util.List;

/**
 * A column that an action uses.
 *
 * @param position where it stands in the stored table
 * @param column with the label and format that it has in this action
 */
public record Selected(int position, Column column) {
    public static int[] positions(List<Selected> columns) {
        return columns.stream().mapToInt(Selected::position).toArray();
    }

    public String name() {
        return column.name();
    }

    public boolean isNumeric() {
        return column.type().isNumeric();
    }

    public static List<Column> columns(List<Selected> selected) {
        return selected.stream().map(Selected::column).toList();
    }
}
