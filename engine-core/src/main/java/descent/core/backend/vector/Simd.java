package descent.core.backend.vector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The vectors of this processor. */
final class Simd {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    /** The most vectors that a kernel works on abreast. AVX-512 has 32 registers; narrower sets may have only 16. */
    static final int WIDEST = LANES >= 16 ? 4 : 2;

    private Simd() {}

    /** The width of the next strip, when {@code left} vectors are still to do. It avoids a last strip of just one. */
    static int strip(int left) {
        return left <= WIDEST ? left : left == WIDEST + 1 && WIDEST > 2 ? WIDEST - 1 : WIDEST;
    }

    static int roundUp(int value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
