package dev.caspian.engine.column;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector shapes that the kernels use: always the widest that the processor has. */
public final class Lanes {
    public static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    public static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    public static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    public static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;

    /** As many ints as {@link #DOUBLES} has lanes. */
    public static final VectorSpecies<Integer> INTS_PER_DOUBLES = VectorSpecies.of(int.class, fraction(2));

    static final VectorSpecies<Short> SHORTS_PER_INTS = VectorSpecies.of(short.class, fraction(2));
    static final VectorSpecies<Byte> BYTES_PER_INTS = VectorSpecies.of(byte.class, fraction(4));

    private Lanes() {}

    private static VectorShape fraction(int divisor) {
        return VectorShape.forBitSize(Math.max(64, INTS.vectorBitSize() / divisor));
    }

    /** The length of an array of this many values that kernels can read in whole vectors and whole mask words. */
    public static int padded(int count) {
        return (count + 63) & -64;
    }
}
