package dev.caspian.engine.encode;

import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Selection;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes the blocks of a new table from those of another, one for one or fewer. It runs where they are.
 *
 * @param <R> what it has to say about a block
 */
public interface Rewrite<R extends Serializable> extends Serializable {
    /** Starts a worker for one thread. */
    BiFunction<Block, BlockWriter, R> start();

    /** A copy, which reports its rows. */
    static Rewrite<Integer> of(Selection selection) {
        return () -> {
            Function<Block, Block> select = selection.start();
            return (block, out) -> {
                Block selected = select.apply(block);
                out.put(selected);
                return selected.rows();
            };
        };
    }
}
