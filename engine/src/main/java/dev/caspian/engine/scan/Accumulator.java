package dev.caspian.engine.scan;

import java.io.Serializable;

/**
 * The partial result of an aggregation. However the rows are split among accumulators, and in whatever order those are
 * merged, the result is the same within rounding.
 */
public interface Accumulator<A extends Accumulator<A>> extends Serializable {
    void add(Batch batch);

    /** Called after the last batch, by the thread that added it. */
    default void finish() {}

    /** Whether it stays so small that making and merging many costs next to nothing. */
    default boolean isSmall() {
        return false;
    }

    /** Takes in the other, which is not used again. */
    void merge(A other);
}
