package dev.caspian.sources.csv;

import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.sources.format.SourceFile;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of UTF-8 text. Its size is fixed when the load begins, so that all parts agree on it. */
record CsvFile(String path, String name, long size) implements Serializable {
    /** A direct buffer of this size stays in the cache between the kernel's copy and ours. */
    private static final int LONGEST_READ = 1 << 16;

    static CsvFile of(Path path, String name) throws IOException {
        return new CsvFile(path.toString(), name, Files.size(path));
    }

    /** Fills the start of the array from a position, and returns the count, which is less only at the end. */
    int read(long position, byte[] into, int most) {
        int count = Math.clamp(size - position, 0, most);
        try (FileChannel channel = FileChannel.open(Path.of(path))) {
            for (int done = 0; done < count; ) {
                int read = channel.read(
                        ByteBuffer.wrap(into, done, Math.min(LONGEST_READ, count - done)), position + done);
                if (read < 0) {
                    throw new IOException("It shrank while it was being loaded");
                }
                done += read;
            }
            return count;
        } catch (IOException e) {
            throw SourceFile.unreadable(name, e);
        }
    }

    /** The first position, at or after this one, that follows a line break. */
    long nextLineStart(long position) {
        byte[] bytes = new byte[4096];
        for (long at = position - 1; at < size; at += bytes.length) {
            int count = read(at, bytes, bytes.length);
            for (int i = 0; i < count; i++) {
                if (bytes[i] == '\n' || bytes[i] == '\r') {
                    return at + i + 1;
                }
            }
        }
        return size;
    }

    /** The line, from 1, that a position is on. */
    long lineAt(long position) {
        byte[] bytes = new byte[LONGEST_READ];
        long line = 1;
        byte previous = 0;
        for (long at = 0; at < position; at += bytes.length) {
            int count = read(at, bytes, (int) Math.min(bytes.length, position - at));
            for (int i = 0; i < count; i++) {
                if (bytes[i] == '\r' || (bytes[i] == '\n' && previous != '\r')) {
                    line++;
                }
                previous = bytes[i];
            }
        }
        return line;
    }

    CaspianException explain(CsvFault fault) {
        return ErrorCode.MALFORMED_FILE.error("%s, line %d%s", name, lineAt(fault.offset()), fault.getMessage());
    }
}
