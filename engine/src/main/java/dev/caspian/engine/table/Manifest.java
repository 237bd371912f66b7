package dev.caspian.engine.table;

import dev.caspian.engine.column.Column;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One immutable version of a table.
 *
 * @param blocks in row order
 * @param bytes the memory that one copy of its chunks and dictionaries takes
 */
public record Manifest(List<Column> columns, List<BlockRef> blocks, long bytes) {
    public long rows() {
        return blocks.stream().mapToLong(BlockRef::rows).sum();
    }

    public Set<String> segments() {
        return blocks.stream().map(BlockRef::segment).collect(Collectors.toSet());
    }
}
