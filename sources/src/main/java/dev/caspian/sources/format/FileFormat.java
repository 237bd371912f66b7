package dev.caspian.sources.format;

import java.util.List;
import java.util.Set;

/** Reads one kind of file into a table. */
public interface FileFormat {
    /** The values of {@code fileType}, and the file extensions, that mean this format. In lower case. */
    Set<String> names();

    /**
     * Writes the file's rows to the sink.
     *
     * @return log lines about what was assumed, each starting with NOTE: or WARNING:
     */
    List<String> read(SourceFile file, ImportOptions options, TableSink sink);
}
