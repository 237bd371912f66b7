package dev.caspian.sources.format;

import dev.caspian.engine.column.ColumnType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file. Whatever is null is found out from the file.
 *
 * @param columnsByName whether {@code columns} must be matched by name, and never by position
 */
public record ImportOptions(
        @Nullable String fileType,
        @Nullable String delimiter,
        boolean getNames,
        @Nullable String encoding,
        @Nullable String locale,
        @Nullable Boolean stripBlanks,
        boolean varChars,
        List<ColumnOptions> columns,
        boolean columnsByName) {
    public static final ImportOptions DEFAULTS =
            new ImportOptions(null, null, true, null, null, null, true, List.of(), false);

    /** Whether they say nothing but the file's type. */
    public boolean isDefault() {
        return delimiter == null
                && getNames
                && encoding == null
                && locale == null
                && stripBlanks == null
                && varChars
                && columns.isEmpty();
    }

    /** What the user says about one column. */
    public record ColumnOptions(
            @Nullable String name,
            @Nullable ColumnType type,
            int length,
            String label,
            String format,
            String informat) {
        public static final ColumnOptions NONE = new ColumnOptions(null, null, 0, "", "", "");

        /** The same, leaving the column the name that it has in the file. */
        public ColumnOptions unnamed() {
            return new ColumnOptions(null, type, length, label, format, informat);
        }
    }
}
