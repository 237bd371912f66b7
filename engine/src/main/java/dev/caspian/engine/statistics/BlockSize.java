package dev.caspian.engine.statistics;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.ColumnType;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.IndexedChunk;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.scan.Block;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The size of some rows, in bytes.
 *
 * @param data as CAS counts it: 8 for a number, its length for a CHAR, and 16 and its text for a VARCHAR
 * @param varData the text of the VARCHARs alone
 * @param chunks what they really take, without indexes and dictionaries
 */
public record BlockSize(long rows, long data, long varData, long chunks, long index, Map<UUID, Long> dictionaries)
        implements Serializable {
    public static final BlockSize NONE = new BlockSize(0, 0, 0, 0, 0, Map.of());

    public static BlockSize of(Block block, List<Column> columns) {
        long fixed = 0;
        long text = 0;
        long index = 0;
        Map<UUID, Long> dictionaries = new HashMap<>();
        for (int position = 0; position < columns.size(); position++) {
            Column column = columns.get(position);
            StoredChunk chunk = block.stored().get(position);
            fixed += column.type() == ColumnType.CHAR
                    ? column.length()
                    : column.type().slotBytes();
            text += column.type() == ColumnType.VARCHAR ? textBytes((TextChunk) chunk.open()) : 0;
            index += chunk instanceof IndexedChunk indexed ? indexed.ascending().bytes() : 0;
            Dictionary dictionary = chunk.dictionary();
            if (dictionary != null) {
                dictionaries.put(dictionary.id(), dictionary.values().bytes());
            }
        }
        return new BlockSize(
                block.rows(), fixed * block.rows() + text, text, block.bytes() - index, index, dictionaries);
    }

    private static long textBytes(TextChunk texts) {
        long bytes = 0;
        for (int row = 0; row < texts.rows(); row++) {
            bytes += texts.length(row);
        }
        return bytes;
    }

    public long stored() {
        return chunks
                + dictionaries.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Leaves out the dictionaries that have been counted, and adds its own to those. */
    public BlockSize withoutDictionaries(Set<UUID> counted) {
        Map<UUID, Long> fresh = new HashMap<>(dictionaries);
        fresh.keySet().removeIf(id -> !counted.add(id));
        return new BlockSize(rows, data, varData, chunks, index, fresh);
    }

    public BlockSize plus(BlockSize other) {
        return new BlockSize(
                rows + other.rows,
                data + other.data,
                varData + other.varData,
                stored() + other.stored(),
                index + other.index,
                Map.of());
    }
}
