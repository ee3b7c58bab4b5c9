package descent.core.backend.vector;

import static descent.core.backend.vector.Simd.LANES;
import static descent.core.backend.vector.Simd.SPECIES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.FloatVector;

/**
 * The matrix product's inner loop: a tile of 5 rows by {@link #WIDTH} vectors stays in registers while k runs. The
 * tile is written out in full, because a vector that is kept in an array or passed to a method is boxed.
 */
final class TileKernel extends Tile {
    private static final Variant VARIANT = Variant.of(MethodHandles.lookup());
    private static final boolean RUNS = VARIANT.runsInLanes();
    private static final int WIDTH = VARIANT.width();
    private static final boolean REPLACES = VARIANT.mode() == Mode.REPLACE;

    @Override
    void multiply(float[] m, Matrix a, Matrix b, Matrix c, int rows, int depth, int vector, int scale) {
        int aDown = a.down();
        int aAcross = a.across();
        int bDown = b.down();
        int bAcross = b.across();
        int cDown = c.down();
        FloatVector zero = FloatVector.zero(SPECIES);
        for (int row = 0; row < rows; row += ROWS) {
            FloatVector c00 = zero, c01 = zero, c02 = zero, c03 = zero;
            FloatVector c10 = zero, c11 = zero, c12 = zero, c13 = zero;
            FloatVector c20 = zero, c21 = zero, c22 = zero, c23 = zero;
            FloatVector c30 = zero, c31 = zero, c32 = zero, c33 = zero;
            FloatVector c40 = zero, c41 = zero, c42 = zero, c43 = zero;
            int p = a.row(row);
            int q = b.at() + vector * bAcross;
            for (int k = 0; k < depth; k++, p += aAcross, q += bDown) {
                FloatVector b0 = fromArray(SPECIES, m, q);
                FloatVector b1 = WIDTH > 1 ? fromArray(SPECIES, m, q + bAcross) : zero;
                FloatVector b2 = WIDTH > 2 ? fromArray(SPECIES, m, q + 2 * bAcross) : zero;
                FloatVector b3 = WIDTH > 3 ? fromArray(SPECIES, m, q + 3 * bAcross) : zero;
                FloatVector x = RUNS ? fromArray(SPECIES, m, p) : broadcast(SPECIES, m[p]);
                c00 = x.fma(b0, c00);
                c01 = WIDTH > 1 ? x.fma(b1, c01) : zero;
                c02 = WIDTH > 2 ? x.fma(b2, c02) : zero;
                c03 = WIDTH > 3 ? x.fma(b3, c03) : zero;
                x = RUNS ? fromArray(SPECIES, m, p + aDown) : broadcast(SPECIES, m[p + aDown]);
                c10 = x.fma(b0, c10);
                c11 = WIDTH > 1 ? x.fma(b1, c11) : zero;
                c12 = WIDTH > 2 ? x.fma(b2, c12) : zero;
                c13 = WIDTH > 3 ? x.fma(b3, c13) : zero;
                x = RUNS ? fromArray(SPECIES, m, p + 2 * aDown) : broadcast(SPECIES, m[p + 2 * aDown]);
                c20 = x.fma(b0, c20);
                c21 = WIDTH > 1 ? x.fma(b1, c21) : zero;
                c22 = WIDTH > 2 ? x.fma(b2, c22) : zero;
                c23 = WIDTH > 3 ? x.fma(b3, c23) : zero;
                x = RUNS ? fromArray(SPECIES, m, p + 3 * aDown) : broadcast(SPECIES, m[p + 3 * aDown]);
                c30 = x.fma(b0, c30);
                c31 = WIDTH > 1 ? x.fma(b1, c31) : zero;
                c32 = WIDTH > 2 ? x.fma(b2, c32) : zero;
                c33 = WIDTH > 3 ? x.fma(b3, c33) : zero;
                x = RUNS ? fromArray(SPECIES, m, p + 4 * aDown) : broadcast(SPECIES, m[p + 4 * aDown]);
                c40 = x.fma(b0, c40);
                c41 = WIDTH > 1 ? x.fma(b1, c41) : zero;
                c42 = WIDTH > 2 ? x.fma(b2, c42) : zero;
                c43 = WIDTH > 3 ? x.fma(b3, c43) : zero;
            }
            int at = c.row(row) + vector * LANES;
            if (REPLACES) {
                c00.intoArray(m, at);
                c10.intoArray(m, at + cDown);
                c20.intoArray(m, at + 2 * cDown);
                c30.intoArray(m, at + 3 * cDown);
                c40.intoArray(m, at + 4 * cDown);
                if (WIDTH > 1) {
                    c01.intoArray(m, at + LANES);
                    c11.intoArray(m, at + LANES + cDown);
                    c21.intoArray(m, at + LANES + 2 * cDown);
                    c31.intoArray(m, at + LANES + 3 * cDown);
                    c41.intoArray(m, at + LANES + 4 * cDown);
                }
                if (WIDTH > 2) {
                    c02.intoArray(m, at + 2 * LANES);
                    c12.intoArray(m, at + 2 * LANES + cDown);
                    c22.intoArray(m, at + 2 * LANES + 2 * cDown);
                    c32.intoArray(m, at + 2 * LANES + 3 * cDown);
                    c42.intoArray(m, at + 2 * LANES + 4 * cDown);
                }
                if (WIDTH > 3) {
                    c03.intoArray(m, at + 3 * LANES);
                    c13.intoArray(m, at + 3 * LANES + cDown);
                    c23.intoArray(m, at + 3 * LANES + 2 * cDown);
                    c33.intoArray(m, at + 3 * LANES + 3 * cDown);
                    c43.intoArray(m, at + 3 * LANES + 4 * cDown);
                }
            } else {
                FloatVector s = fromArray(SPECIES, m, scale);
                c00.fma(s, fromArray(SPECIES, m, at)).intoArray(m, at);
                c10.fma(s, fromArray(SPECIES, m, at + cDown)).intoArray(m, at + cDown);
                c20.fma(s, fromArray(SPECIES, m, at + 2 * cDown)).intoArray(m, at + 2 * cDown);
                c30.fma(s, fromArray(SPECIES, m, at + 3 * cDown)).intoArray(m, at + 3 * cDown);
                c40.fma(s, fromArray(SPECIES, m, at + 4 * cDown)).intoArray(m, at + 4 * cDown);
                if (WIDTH > 1) {
                    c01.fma(s, fromArray(SPECIES, m, at + LANES)).intoArray(m, at + LANES);
                    c11.fma(s, fromArray(SPECIES, m, at + LANES + cDown)).intoArray(m, at + LANES + cDown);
                    c21.fma(s, fromArray(SPECIES, m, at + LANES + 2 * cDown)).intoArray(m, at + LANES + 2 * cDown);
                    c31.fma(s, fromArray(SPECIES, m, at + LANES + 3 * cDown)).intoArray(m, at + LANES + 3 * cDown);
                    c41.fma(s, fromArray(SPECIES, m, at + LANES + 4 * cDown)).intoArray(m, at + LANES + 4 * cDown);
                }
                if (WIDTH > 2) {
                    c02.fma(s, fromArray(SPECIES, m, at + 2 * LANES)).intoArray(m, at + 2 * LANES);
                    c12.fma(s, fromArray(SPECIES, m, at + 2 * LANES + cDown)).intoArray(m, at + 2 * LANES + cDown);
                    c22.fma(s, fromArray(SPECIES, m, at + 2 * LANES + 2 * cDown))
                            .intoArray(m, at + 2 * LANES + 2 * cDown);
                    c32.fma(s, fromArray(SPECIES, m, at + 2 * LANES + 3 * cDown))
                            .intoArray(m, at + 2 * LANES + 3 * cDown);
                    c42.fma(s, fromArray(SPECIES, m, at + 2 * LANES + 4 * cDown))
                            .intoArray(m, at + 2 * LANES + 4 * cDown);
                }
                if (WIDTH > 3) {
                    c03.fma(s, fromArray(SPECIES, m, at + 3 * LANES)).intoArray(m, at + 3 * LANES);
                    c13.fma(s, fromArray(SPECIES, m, at + 3 * LANES + cDown)).intoArray(m, at + 3 * LANES + cDown);
                    c23.fma(s, fromArray(SPECIES, m, at + 3 * LANES + 2 * cDown))
                            .intoArray(m, at + 3 * LANES + 2 * cDown);
                    c33.fma(s, fromArray(SPECIES, m, at + 3 * LANES + 3 * cDown))
                            .intoArray(m, at + 3 * LANES + 3 * cDown);
                    c43.fma(s, fromArray(SPECIES, m, at + 3 * LANES + 4 * cDown))
                            .intoArray(m, at + 3 * LANES + 4 * cDown);
                }
            }
        }
    }
}
