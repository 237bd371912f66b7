package dev.caspian.engine.table;

import java.io.Serializable;

/**
 * Where a block is kept.
 *
 * @param segment the name of what one write stored
 * @param id unique in the segment, and ascending in row order
 * @param slot the placement key: blocks with the same slot are always on the same member
 */
public record BlockRef(String segment, long id, int slot, int rows) implements Serializable {}
