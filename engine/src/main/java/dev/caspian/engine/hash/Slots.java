package dev.caspian.engine.hash;

import dev.caspian.engine.error.ErrorCode;

/** Open addressing over pairs of longs, where a second word of zero marks a free slot. */
final class Slots {
    private static final int SMALL = 1 << 14;
    private static final int LARGEST = 1 << 30;

    private Slots() {}

    interface Home {
        int of(long first, long second);
    }

    /** A small table stays nearly empty: it fits the cache anyway, and each collision is a mispredicted branch. */
    static boolean isCrowded(int entries, long[] slots) {
        return (long) entries * (slots.length <= SMALL ? 16 : 4) > slots.length;
    }

    static long[] grow(long[] slots, Home home) {
        if (slots.length == LARGEST) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "There are more than %,d distinct values or groups. Filter the table first.", LARGEST / 4);
        }
        long[] grown = new long[slots.length * 2];
        int mask = grown.length - 2;
        for (int old = 0; old < slots.length; old += 2) {
            if (slots[old + 1] != 0) {
                int slot = home.of(slots[old], slots[old + 1]) & mask;
                while (grown[slot + 1] != 0) {
                    slot = (slot + 2) & mask;
                }
                grown[slot] = slots[old];
                grown[slot + 1] = slots[old + 1];
            }
        }
        return grown;
    }
}
