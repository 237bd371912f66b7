package dev.caspian.engine.table;

import dev.caspian.engine.column.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One immutable version of a table's contents.
 *
 * @param blocks in row order
 * @param writtenRows for each of their segments the rows in it, with those that changes have since replaced
 */
public record Manifest(
        List<Column> columns,
        List<BlockRef> blocks,
        Map<String, Long> writtenRows,
        Storage storage,
        List<Attribute> attributes) {
    public static final Manifest EMPTY = written(List.of(), List.of(), Storage.USUAL);

    /** Of blocks that are all that their segments hold. */
    public static Manifest written(List<Column> columns, List<BlockRef> blocks, Storage storage) {
        return new Manifest(columns, blocks, rowsBySegment(blocks), storage, List.of());
    }

    private static Map<String, Long> rowsBySegment(List<BlockRef> blocks) {
        return blocks.stream()
                .collect(Collectors.groupingBy(BlockRef::segment, Collectors.summingLong(BlockRef::rows)));
    }

    public long rows() {
        return blocks.stream().mapToLong(BlockRef::rows).sum();
    }

    public Set<String> segments() {
        return writtenRows.keySet();
    }

    public Manifest withColumns(List<Column> newColumns) {
        return new Manifest(newColumns, blocks, writtenRows, storage, attributes);
    }

    public Manifest withStorage(Storage newStorage) {
        return new Manifest(columns, blocks, writtenRows, newStorage, attributes);
    }

    public Manifest withAttributes(List<Attribute> newAttributes) {
        return new Manifest(columns, blocks, writtenRows, storage, newAttributes);
    }

    /** The next version: a mix of our blocks and those of a new write, whose columns say how long values now are. */
    public Manifest withBlocks(List<BlockRef> mixed, Manifest write) {
        Map<String, Long> rows = new HashMap<>(writtenRows);
        rows.putAll(write.writtenRows);
        rows.keySet().retainAll(rowsBySegment(mixed).keySet());
        return new Manifest(write.columns, mixed, rows, storage, attributes);
    }

    /**
     * The blocks that a change should write anew: those that it touches, and the rest of each segment that would be
     * less than half used. A segment is freed only as a whole, so this keeps the waste below the size of the table.
     */
    public Set<BlockRef> toRewrite(Set<BlockRef> touched) {
        Map<String, Long> left = rowsBySegment(
                blocks.stream().filter(block -> !touched.contains(block)).toList());
        return blocks.stream()
                .filter(block -> touched.contains(block)
                        || 2 * left.getOrDefault(block.segment(), 0L) < writtenRows.getOrDefault(block.segment(), 0L))
                .collect(Collectors.toSet());
    }
}
