package dev.caspian.engine.column;

/** A batch of text values as slices of one padded array that someone else owns. It is scratch space, and is reused. */
public final class TextVector {
    private final int[] starts;
    private final int[] ends;
    private byte[] data = new byte[Utf8.PADDING];

    public TextVector(int capacity) {
        starts = new int[capacity];
        ends = new int[capacity];
    }

    public void pointAt(byte[] bytes) {
        data = bytes;
    }

    /** Points at the given entries of a chunk. */
    public TextVector pointAt(PlainTexts texts, int[] entries, int count) {
        data = texts.data();
        int[] offsets = texts.offsets();
        for (int i = 0; i < count; i++) {
            set(i, offsets[entries[i]], offsets[entries[i] + 1]);
        }
        return this;
    }

    public void set(int index, int start, int end) {
        starts[index] = start;
        ends[index] = end;
    }

    public byte[] data() {
        return data;
    }

    public int start(int index) {
        return starts[index];
    }

    public int end(int index) {
        return ends[index];
    }

    public int trimmedEnd(int index) {
        return Utf8.trimmedEnd(data, starts[index], ends[index]);
    }

    public boolean isBlank(int index) {
        return trimmedEnd(index) == starts[index];
    }

    public String get(int index) {
        return Utf8.string(data, starts[index], ends[index]);
    }

    /** The length of its first values together. */
    public long bytes(int count) {
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += ends[i] - starts[i];
        }
        return total;
    }
}
