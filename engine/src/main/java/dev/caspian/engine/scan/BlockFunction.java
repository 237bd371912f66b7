package dev.caspian.engine.scan;

import java.io.Serializable;
import java.util.function.Function;

/** Gives a result for each block. It travels to the members, where each thread starts a function of its own. */
public interface BlockFunction<R> extends Serializable {
    Function<Block, R> start();
}
