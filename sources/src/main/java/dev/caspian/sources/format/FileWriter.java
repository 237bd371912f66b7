package dev.caspian.sources.format;

import java.io.IOException;
import java.io.OutputStream;

/** Writes a table as one kind of file. */
public interface FileWriter {
    /** Leaves the stream open. */
    void write(Export table, OutputStream out) throws IOException;
}
