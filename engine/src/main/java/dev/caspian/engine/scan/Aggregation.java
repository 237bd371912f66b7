package dev.caspian.engine.scan;

import java.io.Serializable;

/** A computation over rows. It travels to the members, where each thread starts an accumulator of its own. */
public interface Aggregation<A extends Accumulator<A>> extends Serializable {
    A start();
}
