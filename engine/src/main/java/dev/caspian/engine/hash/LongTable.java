package dev.caspian.engine.hash;

import dev.caspian.engine.column.Utf8;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;

/** Numbers distinct longs 0, 1, 2 and so on, in the order in which they are first seen. */
public final class LongTable implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    /** Pairs of a key and its number plus one, so that a probe touches one cache line. */
    private long[] slots = new long[2 * 64];

    private long[] keys = new long[16];
    private int size;

    public int idOf(long key) {
        long[] table = slots;
        int mask = table.length - 2;
        for (int slot = (int) Utf8.mix(key) & mask; ; slot = (slot + 2) & mask) {
            if (table[slot + 1] == 0) {
                return insert(slot, key);
            }
            if (table[slot] == key) {
                return (int) table[slot + 1] - 1;
            }
        }
    }

    private int insert(int slot, long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2);
        }
        keys[size++] = key;
        slots[slot] = key;
        slots[slot + 1] = size;
        if (Slots.isCrowded(size, slots)) {
            slots = Slots.grow(slots, (first, _) -> (int) Utf8.mix(first));
        }
        return size - 1;
    }

    public int size() {
        return size;
    }

    public long key(int id) {
        return keys[id];
    }

    public void clear() {
        Arrays.fill(slots, 0);
        size = 0;
    }
}
