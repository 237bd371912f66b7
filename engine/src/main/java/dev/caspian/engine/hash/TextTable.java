package dev.caspian.engine.hash;

import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Utf8;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;

/** Numbers distinct byte strings 0, 1, 2 and so on, in the order in which they are first seen. */
public final class TextTable implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final int LONGEST_INLINE = 11;
    private static final int HASHED = -1;

    /**
     * Pairs of words. A short value is held in the slot itself: eight bytes in the first word, and three more with the
     * length in the lower half of the second. A longer one leaves its hash there. The upper half is the number plus one.
     */
    private long[] slots = new long[2 * 64];

    private final PlainTexts.Builder values = new PlainTexts.Builder();

    /** The source must be padded as {@link Utf8} describes. */
    public int idOf(byte[] source, int start, int end) {
        return find(source, start, end, true);
    }

    public boolean contains(byte[] source, int start, int end) {
        return find(source, start, end, false) >= 0;
    }

    private int find(byte[] source, int start, int end, boolean add) {
        int length = end - start;
        long head;
        int tail;
        if (length > LONGEST_INLINE) {
            head = Utf8.hash(source, start, end);
            tail = HASHED;
        } else {
            head = Utf8.word(source, start, length);
            tail = (int) Utf8.word(source, start + Long.BYTES, Math.max(0, length - Long.BYTES)) | length << 24;
        }
        long[] table = slots;
        int mask = table.length - 2;
        for (int slot = home(head, tail) & mask; ; slot = (slot + 2) & mask) {
            long second = table[slot + 1];
            if (second == 0) {
                return add ? insert(slot, head, tail, source, start, end) : -1;
            }
            int id = (int) (second >>> 32) - 1;
            if (table[slot] == head && (int) second == tail && (tail != HASHED || holds(id, source, start, end))) {
                return id;
            }
        }
    }

    private static int home(long head, long second) {
        return (int) Utf8.mix(Utf8.mix(head) + (int) second);
    }

    private boolean holds(int id, byte[] source, int start, int end) {
        return Arrays.equals(values.data(), values.start(id), values.end(id), source, start, end);
    }

    private int insert(int slot, long head, int tail, byte[] source, int start, int end) {
        values.add(source, start, end);
        slots[slot] = head;
        slots[slot + 1] = (long) values.size() << 32 | Integer.toUnsignedLong(tail);
        if (Slots.isCrowded(values.size(), slots)) {
            slots = Slots.grow(slots, TextTable::home);
        }
        return values.size() - 1;
    }

    /** The number of each value, with trailing blanks ignored as SAS does. */
    public int[] idsOfTrimmed(PlainTexts texts) {
        int[] ids = new int[texts.rows()];
        for (int row = 0; row < ids.length; row++) {
            ids[row] = idOf(texts.data(), texts.start(row), texts.trimmedEnd(row));
        }
        return ids;
    }

    public int size() {
        return values.size();
    }

    /** The values by their number. Callers only read it. */
    public PlainTexts.Builder values() {
        return values;
    }

    public void clear() {
        Arrays.fill(slots, 0);
        values.clear();
    }
}
