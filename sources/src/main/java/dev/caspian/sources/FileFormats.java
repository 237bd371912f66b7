package dev.caspian.sources;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.sources.arrow.SashdatFormat;
import dev.caspian.sources.csv.CsvFormat;
import dev.caspian.sources.format.FileFormat;
import dev.caspian.sources.format.ImportOptions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Chooses the format of a file. */
public final class FileFormats {
    private static final List<FileFormat> ALL = List.of(new CsvFormat(), new SashdatFormat());

    private FileFormats() {}

    /** By the {@code fileType} option, or else by the extension. A file with neither is taken for CSV. */
    public static FileFormat of(String fileName, ImportOptions options) {
        String given = options.fileType();
        String type =
                given == null || given.equalsIgnoreCase("auto") ? extension(fileName) : given.toLowerCase(Locale.ROOT);
        return find(type.isEmpty() ? "csv" : type)
                .orElseThrow(() -> ErrorCode.NOT_IMPLEMENTED.error(
                        "Files of type '%s' cannot be loaded. Save the data as CSV; if it is CSV already, set importOptions.fileType to CSV.",
                        Hints.shorten(type)));
    }

    static Optional<FileFormat> find(String type) {
        return ALL.stream().filter(format -> format.names().contains(type)).findFirst();
    }

    /** In lower case and without its dot; empty if there is none. */
    public static String extension(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot <= fileName.lastIndexOf('/') + 1
                ? ""
                : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The name that a file's table gets unless it is given another. */
    public static String tableName(String fileName) {
        String stem = extension(fileName).isEmpty() ? fileName : fileName.substring(0, fileName.lastIndexOf('.'));
        return stem.replace('/', '.');
    }
}
