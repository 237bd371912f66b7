package dev.caspian.grid;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.table.BlockRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Brings blocks back from the durable store, after a restart or the loss of a member. */
final class Reloader {
    private Reloader() {}

    /** The blocks are of one segment. They are encoded afresh, with dictionaries of their own. */
    static void reload(LocalMember member, List<BlockRef> blocks) {
        LocalStore store = member.store();
        String segment = blocks.getFirst().segment();
        List<Column> columns = store.durable().read(blocks.getFirst()).chunks().stream()
                .map(chunk -> chunk instanceof NumberChunk ? Column.number("") : Column.text(""))
                .toList();
        TableEncoder encoder = new TableEncoder(columns);
        AtomicLong reserved = new AtomicLong();
        LongConsumer reserve = bytes -> {
            store.reserve(segment, bytes);
            reserved.addAndGet(bytes);
        };
        Map<Object, Object> entries = new LinkedHashMap<>();
        try {
            List<Block> encoded = Parallel.map(blocks.size(), () -> {
                Deque<Block> made = new ArrayDeque<>();
                BlockWriter writer = encoder.newWriter(Integer.MAX_VALUE, made::add);
                return index -> {
                    writer.add(store.durable().read(blocks.get(index)));
                    writer.flush();
                    reserve.accept(made.element().bytes());
                    return made.remove();
                };
            });
            for (Dictionary dictionary : encoder.seal()) {
                reserve.accept(dictionary.values().bytes());
                entries.put(dictionary.id(), dictionary.values());
            }
            IntStream.range(0, blocks.size())
                    .forEach(index -> entries.put(new BlockKey(blocks.get(index)), encoded.get(index)));
        } catch (RuntimeException | OutOfMemoryError e) {
            store.reserve(segment, -reserved.get());
            throw e;
        }
        // In order, so that no block is visible before its dictionary.
        entries.forEach((key, value) -> member.hazelcast().getMap(segment).executeOnKey(key, new Store(value)));
    }
}
