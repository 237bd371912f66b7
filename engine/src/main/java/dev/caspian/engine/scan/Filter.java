package dev.caspian.engine.scan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition on rows. It travels to the members, where each thread starts a selector of its own. */
public interface Filter extends Serializable {
    Selector start();

    /** The second sees only the rows that pass the first. Null lets all rows pass. */
    static @Nullable Filter both(@Nullable Filter first, @Nullable Filter second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return () -> Selector.all(List.of(first.start(), second.start()));
    }

    default Filter negated() {
        return () -> start().negated();
    }

    /** Used by one thread. */
    interface Selector {
        /** Clears the bit of each row that fails. It need not look at a row whose bit is already clear. */
        void refine(Block block, long[] mask);

        static Selector all(List<Selector> selectors) {
            return (block, mask) -> selectors.forEach(selector -> selector.refine(block, mask));
        }

        default Selector negated() {
            return (block, mask) -> {
                long[] passing = mask.clone();
                refine(block, passing);
                for (int word = 0; word < mask.length; word++) {
                    mask[word] &= ~passing[word];
                }
            };
        }
    }
}
