package dev.caspian.table.load;

import static java.util.Objects.requireNonNull;

import dev.caspian.api.Home;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.table.Manifest;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Lease;
import dev.caspian.grid.Written;
import dev.caspian.language.format.Format;
import dev.caspian.language.where.Where;
import dev.caspian.sources.FileFormats;
import dev.caspian.sources.format.ImportOptions;
import dev.caspian.sources.format.SourceFile;
import dev.caspian.sources.format.TableSink;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads a file into a new segment. */
@Component
public class FileLoader {
    /** @param log lines that start with NOTE: or WARNING: */
    public record Loaded(Manifest manifest, List<String> log) {}

    private final Grid grid;
    private final Home home;

    FileLoader(Grid grid, Home home) {
        this.grid = grid;
        this.home = home;
    }

    /** @param name what the user calls the file */
    public Loaded load(Lease lease, Path file, String name, ImportOptions options, int replication) {
        options.columns().stream()
                .map(ImportOptions.ColumnOptions::format)
                .filter(format -> !format.isBlank())
                .forEach(Format::parse);
        GridSink sink = new GridSink(lease, replication);
        try {
            List<String> log =
                    FileFormats.of(name, options).read(new SourceFile(file, name, home.spool()), options, sink);
            Manifest written = requireNonNull(sink.latest);
            List<Column> columns = new Schema(name, written.columns())
                    .columns().stream().map(FileLoader::withCheckedFormat).toList();
            return new Loaded(new Manifest(columns, written.blocks(), written.bytes()), log);
        } catch (RuntimeException e) {
            sink.discard();
            throw e;
        }
    }

    private static Column withCheckedFormat(Column column) {
        return column.withFormat(
                column.format().isBlank() ? "" : Format.of(column).toString());
    }

    /** The rows and columns of a load that the user asked for. The rest is freed. */
    public Manifest select(Lease lease, Manifest all, String name, String where, List<String> vars, int replication) {
        if (where.isBlank() && vars.isEmpty()) {
            return all;
        }
        try {
            Schema schema = new Schema(name, all.columns());
            int[] columns = vars.isEmpty()
                    ? IntStream.range(0, all.columns().size()).toArray()
                    : vars.stream().mapToInt(schema::position).distinct().toArray();
            return grid.copy(lease, all, where.isBlank() ? null : Where.compile(where, schema), columns, replication);
        } finally {
            lease.discard(all);
        }
    }

    private final class GridSink implements TableSink {
        private final Lease lease;
        private final int replication;
        private @Nullable Manifest latest;

        GridSink(Lease lease, int replication) {
            this.lease = lease;
            this.replication = replication;
        }

        @Override
        public int blockRows() {
            return grid.blockRows();
        }

        @Override
        public <R extends Serializable> List<R> write(Producer<R> producer) {
            discard();
            Written<R> written = grid.write(lease, producer, replication);
            latest = written.manifest();
            return written.reports();
        }

        void discard() {
            if (latest != null) {
                lease.discard(latest);
                latest = null;
            }
        }
    }
}
