package dev.caspian.sources;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.sources.arrow.ArrowExport;
import dev.caspian.sources.arrow.SashdatFormat;
import dev.caspian.sources.csv.CsvWriter;
import dev.caspian.sources.format.FileFormat;
import dev.caspian.sources.format.FileWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Chooses the format, and with it the full name, of a file that is to be written. */
public final class FileWriters {
    private static final String SASHDAT = "sashdat";

    public record Choice(String name, FileWriter writer) {
        public boolean isSashdat() {
            return writer instanceof ArrowExport;
        }
    }

    private FileWriters() {}

    /**
     * @param chosen whether the user gave the name, rather than its being a table's, in which a dot means nothing
     * @param fileType AUTO to go by the extension
     */
    public static Choice choose(
            String name, boolean chosen, String fileType, @Nullable String delimiter, boolean compress) {
        String given = FileFormats.extension(name);
        String extension = chosen || FileFormats.find(given).isPresent() ? given : "";
        String type = !fileType.equalsIgnoreCase("auto")
                ? fileType.toLowerCase(Locale.ROOT)
                : extension.isEmpty() ? SASHDAT : extension;
        FileFormat format = FileFormats.find(type)
                .orElseThrow(() -> ErrorCode.NOT_IMPLEMENTED.error(
                        "Files of type '%s' cannot be written. End the name in .csv, .tsv or .sashdat.",
                        Hints.shorten(type)));
        if (FileFormats.find(extension).filter(other -> other != format).isPresent()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The name '%s' and the fileType %s disagree. Leave out one of them.",
                    Hints.shorten(name), fileType);
        }
        boolean sashdat = format instanceof SashdatFormat;
        String fullName = extension.isEmpty() ? name + "." + (sashdat ? SASHDAT : "csv") : name;
        if (sashdat ? delimiter != null : compress) {
            throw ErrorCode.INVALID_VALUE.error(
                    "Only a CSV file has a delimiter, and only a .sashdat file can be compressed. Leave the option out.");
        }
        return new Choice(
                fullName,
                sashdat
                        ? compress ? ArrowExport.COMPRESSED_FILE : ArrowExport.FILE
                        : new CsvWriter(
                                delimiter(requireNonNullElse(delimiter, type.equals("tsv") ? "\t" : ",")),
                                false,
                                true));
    }

    private static char delimiter(String given) {
        String delimiter = given.equals("\\t") ? "\t" : given;
        if (!delimiter.matches("[,;|\t^~#]")) {
            throw ErrorCode.INVALID_VALUE.error(
                    "'%s' cannot be the delimiter. Use a tab, or one of , ; | ^ ~ #", Hints.shorten(given));
        }
        return delimiter.charAt(0);
    }
}
