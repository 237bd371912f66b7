package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.map.IMap;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.table.BlockRef;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The member that a task runs on. */
record LocalMember(HazelcastInstance hazelcast) {
    LocalStore store() {
        return (LocalStore) requireNonNull(hazelcast.getUserContext().get(LocalStore.KEY));
    }

    /** Those of the blocks that are here and whole, in the order given. One that is only on disk is reloaded first. */
    Map<PlacedBlock, Block> pin(List<PlacedBlock> wanted) {
        Map<PlacedBlock, Block> pinned = pinInMemory(wanted);
        if (reloadable(wanted, pinned).isEmpty()) {
            return pinned;
        }
        // One reload at a time, and a second look after the wait, so that two readers do not both load a table.
        synchronized (store().durable()) {
            reloadable(wanted, pinInMemory(wanted)).values().forEach(blocks -> Reloader.reload(this, blocks));
        }
        return pinInMemory(wanted);
    }

    /** By segment. A block that has merely moved to another member is left to that one. */
    private Map<String, List<BlockRef>> reloadable(List<PlacedBlock> wanted, Map<PlacedBlock, Block> pinned) {
        if (pinned.size() == wanted.size()) {
            return Map.of();
        }
        return wanted.stream()
                .filter(block -> !pinned.containsKey(block))
                .map(PlacedBlock::ref)
                .filter(ref -> hazelcast
                        .getCluster()
                        .getLocalMember()
                        .equals(hazelcast
                                .getPartitionService()
                                .getPartition(ref.slot())
                                .getOwner()))
                .filter(store().durable()::has)
                .collect(Collectors.groupingBy(BlockRef::segment));
    }

    private Map<PlacedBlock, Block> pinInMemory(List<PlacedBlock> wanted) {
        Map<String, Set<BlockKey>> keys = wanted.stream()
                .map(PlacedBlock::ref)
                .collect(Collectors.groupingBy(
                        BlockRef::segment, Collectors.mapping(BlockKey::new, Collectors.toSet())));
        Map<String, Map<Long, Block>> found = new HashMap<>();
        keys.forEach((segment, segmentKeys) -> {
            Map<Long, Block> sink = new ConcurrentHashMap<>();
            hazelcast.<BlockKey, Block>getMap(segment).executeOnKeys(segmentKeys, new Pin(sink));
            found.put(segment, sink);
        });
        Map<PlacedBlock, Block> pinned = new LinkedHashMap<>();
        for (PlacedBlock placed : wanted) {
            Block block = requireNonNull(found.get(placed.ref().segment()))
                    .get(placed.ref().id());
            if (block != null && fillDictionaries(placed.ref().segment(), block)) {
                pinned.put(placed, new Block(placed.firstRow(), block.rows(), block.chunks()));
            }
        }
        return pinned;
    }

    private boolean fillDictionaries(String segment, Block block) {
        for (Chunk chunk : block.chunks()) {
            if (chunk instanceof CodedTexts(Codes _, Dictionary dictionary) && !dictionary.isFilled()) {
                IMap<UUID, PlainTexts> entries = hazelcast.getMap(segment);
                PlainTexts values = entries.get(dictionary.id());
                if (values == null) {
                    return false;
                }
                dictionary.fill(values);
            }
        }
        return true;
    }
}
