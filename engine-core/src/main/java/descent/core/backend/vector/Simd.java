package descent.core.backend.vector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The vectors of this processor. */
final class Simd {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    /** Whether there are 32 vector registers, as with AVX-512. Narrower instruction sets may have only 16. */
    static final boolean ROOMY = LANES >= 16;

    private Simd() {}

    /** The width of the next strip, when {@code left} vectors are still to do. It avoids a last strip of just one. */
    static int strip(int left, int widest) {
        return left <= widest ? left : left == widest + 1 && widest > 2 ? widest - 1 : widest;
    }

    static int roundUp(int value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
