package dev.caspian.sources.format;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.table.Attribute;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * A table on its way to a file or to a client.
 *
 * @param temporals for each column, what its format makes of its values
 * @param blocks its rows, in order; they can be read once
 */
public record Export(
        String label,
        List<Column> columns,
        List<Temporal> temporals,
        List<Attribute> attributes,
        Iterator<Block> blocks) {
    /** What a thread makes of one block. It keeps its memory for the next. */
    public interface Lane {
        void encode(Block block);

        void write() throws IOException;
    }

    /** Encodes blocks on all cores while earlier ones are written, in order. Only a few are in memory at a time. */
    public void stream(Supplier<Lane> lanes) throws IOException {
        Deque<CompletableFuture<Lane>> pending = new ArrayDeque<>();
        // Threads of its own, as a slow client must not hold up those that all actions share.
        try (ExecutorService threads = Executors.newFixedThreadPool(
                Parallel.THREADS,
                Thread.ofPlatform().name("export-", 1).daemon().factory())) {
            while (blocks.hasNext()) {
                Block block = blocks.next();
                Lane lane = pending.size() > Parallel.THREADS ? write(pending.remove()) : lanes.get();
                pending.add(CompletableFuture.supplyAsync(
                        () -> {
                            lane.encode(block);
                            return lane;
                        },
                        threads));
            }
            while (!pending.isEmpty()) {
                write(pending.remove());
            }
        }
    }

    private static Lane write(CompletableFuture<Lane> encoded) throws IOException {
        Lane lane = encoded.join();
        lane.write();
        return lane;
    }
}
