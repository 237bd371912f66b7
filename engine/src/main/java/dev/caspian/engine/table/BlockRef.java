package dev.caspian.engine.table;

import java.io.Serializable;

/**
 * Where a block is kept.
 *
 * @param segment the name of what one write stored
 * @param id unique in the segment, and ascending in row order
 * @param slot the placement key: blocks with the same slot are always on the same member
 */
public record BlockRef(String segment, long id, int slot, int rows) implements Serializable {
    /** The id of the first block that a part of a write makes. */
    public static long firstId(int part) {
        return (long) part << 32;
    }

    public int part() {
        return (int) (id >>> 32);
    }
}
