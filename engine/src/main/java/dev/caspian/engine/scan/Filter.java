package dev.caspian.engine.scan;

import java.io.Serializable;

/** A condition on rows. It travels to the members, where each thread starts a selector of its own. */
public interface Filter extends Serializable {
    Selector start();

    /** Used by one thread. */
    interface Selector {
        /** Clears the bit of each row that fails. It need not look at a row whose bit is already clear. */
        void refine(Block block, long[] mask);
    }
}
