package dev.caspian.grid;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.error.ErrorCode;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;

/** What one member knows of the data that it holds: its dictionaries, and how much of its budget is in use. */
final class LocalStore {
    /** Its key in Hazelcast's user context. */
    static final String KEY = "caspian.store";

    private static final long WORTH_COLLECTING = 256 << 20;

    private final long budget;
    private final DurableStore durable;
    private final Map<String, Long> bytesBySegment = new HashMap<>();
    private final Cache<UUID, Dictionary> dictionaries =
            Caffeine.newBuilder().weakValues().build();
    private final LongAdder serialisedBlocks = new LongAdder();
    private long used;
    private long uncollected;

    LocalStore(long budget, DurableStore durable) {
        this.durable = durable;
        this.budget = budget;
    }

    DurableStore durable() {
        return durable;
    }

    /** The one handle that this member's chunks share for a dictionary. It lives as long as they do. */
    Dictionary dictionary(UUID id) {
        return dictionaries.get(id, Dictionary::new);
    }

    synchronized void reserve(String segment, long bytes) {
        if (used + bytes > budget) {
            throw ErrorCode.OUT_OF_MEMORY.error(
                    "The table does not fit: tables may use %,d MB on each node. Drop a table, or start the server with a larger --memory.",
                    budget >> 20);
        }
        used += bytes;
        bytesBySegment.merge(segment, bytes, Long::sum);
    }

    synchronized void release(String segment) {
        long bytes = requireNonNullElse(bytesBySegment.remove(segment), 0L);
        used -= bytes;
        uncollected += bytes;
        // Left alone, the collector grows the heap around a dropped table before it looks at old objects.
        if (uncollected >= WORTH_COLLECTING) {
            uncollected = 0;
            Thread.ofPlatform().daemon().start(System::gc);
        }
    }

    synchronized long used() {
        return used;
    }

    void countSerialisedBlock() {
        serialisedBlocks.increment();
    }

    long serialisedBlocks() {
        return serialisedBlocks.sum();
    }
}
