package dev.caspian.grid;

import dev.caspian.engine.table.BlockRef;
import dev.caspian.engine.table.Manifest;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A block, with the position in its table of its first row. */
public record PlacedBlock(BlockRef ref, long firstRow) implements Serializable {
    public static List<PlacedBlock> of(Manifest manifest) {
        List<PlacedBlock> placed = new ArrayList<>();
        long firstRow = 0;
        for (BlockRef ref : manifest.blocks()) {
            placed.add(new PlacedBlock(ref, firstRow));
            firstRow += ref.rows();
        }
        return placed;
    }
}
