package dev.caspian.engine.sort;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RawCollationKey;
import com.ibm.icu.util.ULocale;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Utf8;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The Unicode collation, from ICU. Printable ASCII, which is most text, goes through a table that ICU fills. */
final class DictionaryOrder {
    private static final Collator EXACT = collator(Collator.TERTIARY);
    private static final Collator LETTERS_ONLY = collator(Collator.PRIMARY);

    /** For each printable ASCII byte its place in the order, from 1, with case ignored; 0 for any other byte. */
    private static final byte[] WEIGHTS = weights();

    private DictionaryOrder() {}

    private static Collator collator(int strength) {
        Collator collator = Collator.getInstance(ULocale.ROOT);
        collator.setStrength(strength);
        return collator.freeze();
    }

    private static byte[] weights() {
        byte[] weights = new byte[256];
        TreeSet<String> printable = new TreeSet<>(LETTERS_ONLY);
        IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).forEach(printable::add);
        for (int ascii = ' '; ascii <= '~'; ascii++) {
            weights[ascii] =
                    (byte) printable.headSet(Character.toString(ascii), true).size();
        }
        return weights;
    }

    static int compare(byte[] left, int leftStart, int leftEnd, byte[] right, int rightStart, int rightEnd) {
        int leftLength = Utf8.trimmedEnd(left, leftStart, leftEnd) - leftStart;
        int rightLength = Utf8.trimmedEnd(right, rightStart, rightEnd) - rightStart;
        for (int i = 0; i < Math.max(leftLength, rightLength); i++) {
            int leftWeight = i < leftLength ? WEIGHTS[left[leftStart + i] & 0xFF] : -1;
            int rightWeight = i < rightLength ? WEIGHTS[right[rightStart + i] & 0xFF] : -1;
            if (leftWeight == 0 || rightWeight == 0) {
                break;
            }
            if (leftWeight != rightWeight) {
                return leftWeight - rightWeight;
            }
        }
        if (Arrays.equals(left, leftStart, leftStart + leftLength, right, rightStart, rightStart + rightLength)) {
            return 0;
        }
        return EXACT.compare(
                Utf8.string(left, leftStart, leftStart + leftLength),
                Utf8.string(right, rightStart, rightStart + rightLength));
    }

    /** Keys whose byte order is that of the values, except that values which differ only in case or accent tie. */
    static PlainTexts keys(PlainTexts values) {
        byte[] weighted = new byte[values.data().length];
        for (int row = 0; row < values.rows(); row++) {
            for (int at = values.start(row), end = values.trimmedEnd(row); at < end; at++) {
                weighted[at] = WEIGHTS[values.data()[at] & 0xFF];
                if (weighted[at] == 0) {
                    return unicodeKeys(values);
                }
            }
        }
        return new PlainTexts(weighted, values.offsets());
    }

    private static PlainTexts unicodeKeys(PlainTexts values) {
        PlainTexts.Builder keys = new PlainTexts.Builder();
        RawCollationKey key = new RawCollationKey();
        for (int row = 0; row < values.rows(); row++) {
            LETTERS_ONLY.getRawCollationKey(Utf8.string(values.data(), values.start(row), values.trimmedEnd(row)), key);
            key.ensureCapacity(key.size + Utf8.PADDING);
            keys.add(key.bytes, 0, key.size);
        }
        return keys.build();
    }
}
