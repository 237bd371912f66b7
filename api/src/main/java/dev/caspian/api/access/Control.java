package dev.caspian.api.access;

import dev.caspian.api.session.Caller;
import dev.caspian.engine.column.Schema;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A grant or a denial of one permission on a caslib, a table or a column.
 *
 * @param table as {@link #tableKey} gives it; empty for the caslib
 * @param column in upper case; empty for the table
 * @param identity a user or a group, in lower case
 * @param filter a WHERE expression on a table's grant of Select, or empty
 */
public record Control(
        String table,
        String column,
        String identity,
        boolean group,
        Permission permission,
        boolean granted,
        String filter) {
    /** The group of all who have signed in. */
    public static final String EVERYONE = "*";

    /** The extensions by which programs written for CAS name a table's source. */
    private static final Pattern EXTENSION =
            Pattern.compile("(?<=.)\\.(CSV|TSV|TXT|SASHDAT|SAS7BDAT|XPT|XLSX?|PARQUET|ARROW|JSONL?)$");

    /** Controls attach to names, and a source file shares its name with the table that is loaded from it. */
    public static String tableKey(String name) {
        return EXTENSION.matcher(Schema.key(name.strip())).replaceFirst("").replace('/', '.');
    }

    /** Grants on a whole caslib, or on one of its tables. */
    public static List<Control> grants(
            String table, String identity, boolean group, Collection<Permission> permissions) {
        return permissions.stream()
                .map(permission -> new Control(tableKey(table), "", identity, group, permission, true, ""))
                .toList();
    }

    public boolean isOn(String otherTable, String otherColumn) {
        return table.equals(otherTable) && column.equals(otherColumn);
    }

    public Control on(String otherTable, String otherColumn) {
        return new Control(otherTable, otherColumn, identity, group, permission, granted, filter);
    }

    boolean appliesTo(Caller caller) {
        return group ? identity.equals(EVERYONE) || caller.groups().contains(identity) : identity.equals(caller.name());
    }

    /** On one object, only the controls of the lowest rank count. */
    int rank() {
        return !group ? 0 : identity.equals(EVERYONE) ? 2 : 1;
    }
}
