package dev.caspian.engine.scan;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/**
 * Of the rows that earlier filters let through in a block, keeps a stretch.
 *
 * @param byFirstRow for each block, how many of them come before the stretch, and before its end
 */
public record Slices(Map<Long, int[]> byFirstRow) implements Filter {
    @Override
    public Selector start() {
        return (block, mask) -> {
            int[] slice = requireNonNull(byFirstRow.get(block.firstRow()));
            int seen = 0;
            for (int word = 0; word < mask.length; word++) {
                int count = Long.bitCount(mask[word]);
                mask[word] &= Long.expand(lowest(slice[1] - seen) & ~lowest(slice[0] - seen), mask[word]);
                seen += count;
            }
        };
    }

    private static long lowest(int bits) {
        return bits >= Long.SIZE ? -1 : bits <= 0 ? 0 : (1L << bits) - 1;
    }
}
