package dev.caspian.engine.sort;

import dev.caspian.engine.scan.Block;
import java.io.Serializable;

/** A new order for all rows of a table. They are dealt into consecutive parts, and each part is ordered on its own. */
public interface Rearrangement extends Serializable {
    int parts();

    /** The part of each row. */
    int[] deal(Block block);

    /** The row numbers of one part, in their new order. Its rows come with their earlier order as a last column. */
    int[] order(Block part, int number);
}
