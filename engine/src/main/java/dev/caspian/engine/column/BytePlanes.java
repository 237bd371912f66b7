package dev.caspian.engine.column;

import com.github.luben.zstd.Zstd;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Words compressed a byte position at a time. The high bytes of a column's values vary far less than the low ones, which
 * ZSTD can use only when they stand together.
 *
 * @param frames from the lowest byte up, without those that are zero in every word
 */
record BytePlanes(int count, List<Frame> frames) implements Serializable {
    record Frame(byte[] packed, int length) implements Serializable {
        static final Frame EMPTY = new Frame(new byte[0], 0);

        /** Higher levels look for repeats, of which encoded columns have few. */
        private static final int LEVEL = 1;

        static Frame of(byte[] bytes) {
            return new Frame(Zstd.compress(bytes, LEVEL), bytes.length);
        }

        byte[] expand() {
            return Zstd.decompress(packed, length);
        }
    }

    static BytePlanes of(long[] words) {
        long used = 0;
        for (long word : words) {
            used |= word;
        }
        List<Frame> frames = new ArrayList<>();
        byte[] plane = new byte[words.length];
        for (int shift = 0; shift < Long.SIZE - Long.numberOfLeadingZeros(used); shift += Byte.SIZE) {
            for (int i = 0; i < words.length; i++) {
                plane[i] = (byte) (words[i] >>> shift);
            }
            frames.add(Frame.of(plane));
        }
        return new BytePlanes(words.length, List.copyOf(frames));
    }

    /** Four bytes of each word, from the given one up. */
    int[] ints(int firstByte) {
        int[] ints = new int[count];
        for (int position = firstByte; position < Math.min(frames.size(), firstByte + Integer.BYTES); position++) {
            byte[] plane = frames.get(position).expand();
            int shift = (position - firstByte) * Byte.SIZE;
            for (int i = 0; i < count; i++) {
                ints[i] |= (plane[i] & 0xFF) << shift;
            }
        }
        return ints;
    }

    long bytes() {
        return frames.stream().mapToLong(frame -> frame.packed.length).sum();
    }
}
