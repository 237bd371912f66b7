package dev.caspian.sources.csv;

import static dev.caspian.engine.column.Lanes.DOUBLES;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Reads cells such as -12.50, a vector of cells at a time and eight bytes of each at a step. What it is not sure of it
 * marks as a misfit, for {@link NumberCells} to read. Used by one thread.
 */
final class PlainDecimals {
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    private static final int MOST_DIGITS = 18;
    private static final int LONGEST = MOST_DIGITS + 2;
    private static final int EXACT_DIGITS = 15;

    /** An integer in this double's lowest bits is added to it. Only AVX-512 has an instruction to convert one. */
    private static final double INTEGER = 0x1p52;

    private static final long INTEGER_BITS = Double.doubleToRawLongBits(INTEGER);

    // A cell's tally holds its decimals in the lowest byte, then its count of decimal marks, then these flags.
    private static final long MARK = 1 << 8;
    private static final long WRONG = 1 << 16;
    private static final long NEGATIVE = 1 << 24;

    private final long[] lengths = new long[RowReader.BATCH];
    private final long[] words = new long[RowReader.BATCH];
    private final long[] mantissas = new long[RowReader.BATCH];
    private final long[] shifts = new long[RowReader.BATCH];
    private final long[] tallies = new long[RowReader.BATCH];

    /** The cells' array must have 24 bytes after the start of each. */
    void read(TextVector cells, int count, char decimalMark, double[] into) {
        byte[] data = cells.data();
        int longest = 0;
        for (int i = 0; i < count; i++) {
            int length = cells.end(i) - cells.start(i);
            lengths[i] = length;
            words[i] = Utf8.word(data, cells.start(i));
            longest = Math.max(longest, length);
        }
        readSigns(count);
        readDigits(count, 0, decimalMark ^ '0');
        for (int offset = Long.BYTES; offset < Math.min(longest, LONGEST); offset += Long.BYTES) {
            for (int i = 0; i < count; i++) {
                words[i] = Utf8.word(data, cells.start(i) + offset);
            }
            readDigits(count, offset, decimalMark ^ '0');
        }
        divisors(count, into);
        if (longest <= EXACT_DIGITS) {
            divideShort(count, into);
        } else {
            divideLong(count, into);
        }
        check(count, into);
    }

    /** Turns a minus sign into a leading zero, and refuses a real one: 007 is a code, not a number. */
    private void readSigns(int count) {
        LongVector zero = LongVector.zero(LONGS);
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector word = LongVector.fromArray(LONGS, words, i);
            LongVector length = LongVector.fromArray(LONGS, lengths, i);
            VectorMask<Long> negative = word.and(0xFF).eq('-');
            VectorMask<Long> leadingZero = word.lanewise(LSHR, 8, negative)
                    .and(0xF0FF)
                    .eq(0x3030)
                    .and(length.sub(1, negative).compare(GT, 1));
            word.lanewise(XOR, '-' ^ '0', negative).intoArray(words, i);
            zero.blend(NEGATIVE, negative).add(WRONG, leadingZero).intoArray(tallies, i);
            zero.intoArray(mantissas, i);
        }
    }

    private void readDigits(int count, int offset, int mark) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector length =
                    LongVector.fromArray(LONGS, lengths, i).sub(offset).max(0).min(Long.BYTES);
            // Each byte becomes its digit, with the last one in the top byte and zeros before the first.
            LongVector halfShift = length.lanewise(LSHL, 2).neg().add(32);
            LongVector digits = LongVector.fromArray(LONGS, words, i)
                    .lanewise(XOR, 0x3030_3030_3030_3030L)
                    .lanewise(LSHL, halfShift)
                    .lanewise(LSHL, halfShift);
            LongVector others = digits.add(0x7676_7676_7676_7676L)
                    .or(digits)
                    .and(0x8080_8080_8080_8080L)
                    .lanewise(LSHR, 7);
            VectorMask<Long> found = others.compare(NE, 0);
            LongVector before = others.sub(1, found);
            LongVector cleared = digits.lanewise(XOR, others.mul(mark));
            VectorMask<Long> wrong = cleared.and(others.lanewise(LSHL, 8).sub(others))
                    .or(others.and(before))
                    .compare(NE, 0);
            // The digits before a mark move up over it.
            LongVector leading = cleared.and(before);
            cleared.sub(leading).or(leading.lanewise(LSHL, 8)).intoArray(words, i);

            LongVector tally = LongVector.fromArray(LONGS, tallies, i);
            tally.add(length, tally.and(MARK).compare(NE, 0))
                    .add(others.mul(0x0706_0504_0302_0100L).lanewise(LSHR, 56).add(MARK), found)
                    .add(WRONG, wrong)
                    .intoArray(tallies, i);
            length.sub(1, found).intoArray(shifts, i);
        }
        if (offset > 0) {
            shiftMantissas(count);
        }
        addDigits(count);
    }

    private void shiftMantissas(int count) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector places = LongVector.fromArray(LONGS, shifts, i);
            LongVector.fromArray(LONGS, mantissas, i)
                    .mul(10, places.and(1).eq(1))
                    .mul(100, places.and(2).eq(2))
                    .mul(10_000, places.and(4).eq(4))
                    .mul(100_000_000, places.eq(8))
                    .intoArray(mantissas, i);
        }
    }

    /** Joins eight digits into pairs, fours and one number. */
    private void addDigits(int count) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector.fromArray(LONGS, words, i)
                    .mul(10 << 8 | 1)
                    .lanewise(LSHR, 8)
                    .and(0x00FF_00FF_00FF_00FFL)
                    .mul(100 << 16 | 1)
                    .lanewise(LSHR, 16)
                    .and(0x0000_FFFF_0000_FFFFL)
                    .mul(10_000L << 32 | 1)
                    .lanewise(LSHR, 32)
                    .add(LongVector.fromArray(LONGS, mantissas, i))
                    .intoArray(mantissas, i);
        }
    }

    /** Ten to the power of each cell's decimals, which is exact. */
    private void divisors(int count, double[] into) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector decimals = LongVector.fromArray(LONGS, tallies, i);
            DoubleVector.broadcast(DOUBLES, 1)
                    .blend(1e1, decimals.and(1).eq(1).cast(DOUBLES))
                    .mul(1e2, decimals.and(2).eq(2).cast(DOUBLES))
                    .mul(1e4, decimals.and(4).eq(4).cast(DOUBLES))
                    .mul(1e8, decimals.and(8).eq(8).cast(DOUBLES))
                    .mul(1e16, decimals.and(16).eq(16).cast(DOUBLES))
                    .intoArray(into, i);
        }
    }

    /** Both numbers are exact, so the quotient is correctly rounded. */
    private void divideShort(int count, double[] into) {
        for (int i = 0; i < count; i += LONGS.length()) {
            DoubleVector mantissa = LongVector.fromArray(LONGS, mantissas, i)
                    .or(INTEGER_BITS)
                    .reinterpretAsDoubles()
                    .sub(INTEGER);
            mantissa.div(DoubleVector.fromArray(DOUBLES, into, i)).intoArray(into, i);
        }
    }

    /** Corrects for the digits that a double cannot hold, and gives up where the rounding is too close to call. */
    private void divideLong(int count, double[] into) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector mantissa = LongVector.fromArray(LONGS, mantissas, i);
            DoubleVector divisor = DoubleVector.fromArray(DOUBLES, into, i);
            DoubleVector upper = mantissa.lanewise(LSHR, 32)
                    .or(INTEGER_BITS)
                    .reinterpretAsDoubles()
                    .sub(INTEGER)
                    .mul(0x1p32);
            DoubleVector lower = mantissa.and(0xFFFF_FFFFL)
                    .or(INTEGER_BITS)
                    .reinterpretAsDoubles()
                    .sub(INTEGER);
            DoubleVector rounded = upper.add(lower);
            DoubleVector quotient = rounded.div(divisor);
            DoubleVector correction = quotient.mul(-1)
                    .fma(divisor, rounded)
                    .add(upper.sub(rounded).add(lower))
                    .div(divisor);
            DoubleVector result = quotient.add(correction.mul(1 + 0x1p-30));
            result.blend(Reading.MISFIT, result.compare(NE, quotient.add(correction.mul(1 - 0x1p-30))))
                    .intoArray(into, i);
        }
    }

    /** Applies the sign, and marks the empty cells and the misfits. */
    private void check(int count, double[] into) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector tally = LongVector.fromArray(LONGS, tallies, i);
            LongVector length = LongVector.fromArray(LONGS, lengths, i);
            LongVector marks = tally.lanewise(LSHR, 8).and(0xFFFF);
            LongVector negative = tally.lanewise(LSHR, 24);
            LongVector digits = length.sub(marks).sub(negative);
            // An integer of 16 digits or more may be an identifier that a double would round.
            LongVector most = marks.mul(MOST_DIGITS - EXACT_DIGITS).add(EXACT_DIGITS);
            VectorMask<Long> misfit = marks.compare(GT, 1).or(digits.lt(1)).or(digits.compare(GT, most));
            LongVector size = DoubleVector.fromArray(DOUBLES, into, i).reinterpretAsLongs();
            long misfitBits = Double.doubleToRawLongBits(Reading.MISFIT);
            size.lanewise(
                            VectorOperators.OR,
                            negative.lanewise(LSHL, 63),
                            size.compare(NE, 0).and(size.compare(NE, misfitBits)))
                    .blend(misfitBits, misfit)
                    .blend(Double.doubleToRawLongBits(Missing.VALUE), length.eq(0))
                    .reinterpretAsDoubles()
                    .intoArray(into, i);
        }
    }
}
