package dev.caspian.grid;

import dev.caspian.engine.arrow.ArrowBlocks;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.Forms;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.table.BlockRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Brings blocks back from the durable store, after a restart or the loss of a member. */
final class Reloader {
    private Reloader() {}

    /** The blocks are of one segment. They are encoded afresh, with dictionaries of their own. */
    static void reload(LocalMember member, List<BlockRef> blocks) {
        LocalStore store = member.store();
        ArrowBlocks.Saved first = store.durable().read(blocks.getFirst());
        TableEncoder encoder = new TableEncoder(first.block().chunks().stream()
                .map(chunk -> chunk instanceof NumberChunk ? Column.number("") : Column.text(""))
                .toList());
        String draft = UUID.randomUUID().toString();
        Map<Object, Object> entries = new LinkedHashMap<>();
        try {
            List<Block> encoded = Parallel.map(blocks.size(), () -> {
                Deque<Block> made = new ArrayDeque<>();
                BlockWriter writer = encoder.newWriter(Integer.MAX_VALUE, made::add);
                return index -> {
                    writer.add((index == 0 ? first : store.durable().read(blocks.get(index))).block());
                    writer.flush();
                    Block block = Forms.compress(first.forms(), made.remove());
                    store.budget().reserve(draft, block, 1);
                    return block;
                };
            });
            for (Dictionary dictionary : encoder.seal()) {
                store.budget()
                        .reserve(draft, dictionary.values(), dictionary.values().bytes(), 1);
                entries.put(dictionary.id(), dictionary.values());
            }
            List<Block> indexed = Parallel.map(blocks.size(), index -> Forms.apply(first.forms(), encoded.get(index)));
            for (int index = 0; index < blocks.size(); index++) {
                store.budget().reserve(draft, indexed.get(index), 1);
                entries.put(new BlockKey(blocks.get(index)), indexed.get(index));
            }
            store.budget().transfer(draft, blocks.getFirst().segment());
        } finally {
            store.budget().release(draft);
        }
        // In order, so that no block is visible before its dictionary.
        entries.forEach((key, value) ->
                member.hazelcast().getMap(blocks.getFirst().segment()).executeOnKey(key, new Store(value)));
    }
}
