package dev.caspian.grid;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.IndexedChunk;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The memory that tables take on one member. A chunk that several segments share counts once. */
final class MemoryBudget {
    private static final long WORTH_COLLECTING = 256 << 20;

    private static final class Share {
        final long bytes;
        int users;

        Share(long bytes) {
            this.bytes = bytes;
        }
    }

    private final long limit;
    private final Map<String, List<Share>> bySegment = new HashMap<>();

    /** By identity. */
    private final Cache<Object, Share> byValue =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    private long used;
    private long uncollected;

    MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** @param copies how many members will hold it; their copies are charged here */
    void reserve(String segment, Block block, int copies) {
        for (StoredChunk chunk : block.stored()) {
            if (chunk instanceof IndexedChunk(Chunk values, Codes index)) {
                reserve(segment, values, values.bytes(), copies);
                reserve(segment, index, index.bytes(), copies);
            } else {
                reserve(segment, chunk, chunk.bytes(), copies);
            }
        }
    }

    synchronized void reserve(String segment, Object value, long bytes, int copies) {
        use(segment, byValue.get(value, _ -> new Share(bytes)));
        if (copies > 1) {
            use(segment, new Share(bytes * (copies - 1)));
        }
    }

    private void use(String segment, Share share) {
        long more = share.users == 0 ? share.bytes : 0;
        if (used + more > limit) {
            throw ErrorCode.OUT_OF_MEMORY.error(
                    "The table does not fit: tables may use %,d MB on each node. Drop a table, or start the server with a larger --memory.",
                    limit >> 20);
        }
        used += more;
        share.users++;
        bySegment.computeIfAbsent(segment, _ -> new ArrayList<>()).add(share);
    }

    /** Moves what was reserved under a name of its own to a segment. */
    synchronized void transfer(String from, String segment) {
        bySegment
                .computeIfAbsent(segment, _ -> new ArrayList<>())
                .addAll(requireNonNullElse(bySegment.remove(from), List.of()));
    }

    synchronized void release(String segment) {
        for (Share share : requireNonNullElse(bySegment.remove(segment), List.<Share>of())) {
            if (--share.users == 0) {
                used -= share.bytes;
                uncollected += share.bytes;
            }
        }
        // Left alone, the collector grows the heap around a dropped table before it looks at old objects.
        if (uncollected >= WORTH_COLLECTING) {
            uncollected = 0;
            Thread.ofPlatform().daemon().start(System::gc);
        }
    }

    synchronized long used() {
        return used;
    }
}
