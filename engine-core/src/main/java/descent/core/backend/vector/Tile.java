package descent.core.backend.vector;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The matrix product, C = A·B or C += scale·A·B. B and C are read by vectors, and A by cells. */
abstract class Tile {
    /** Rows are done five at a time, so every matrix is padded to a multiple of this. Nothing reads the padding. */
    static final int ROWS = 5;

    /** In place of the address of a scale: C is replaced. */
    static final int OVERWRITE = -1;

    /** What happens to C. Each has kernels of its own, or the first use of the other would make Java compile anew. */
    enum Mode {
        REPLACE,
        ADD
    }

    private static final Map<Boolean, Tile[]> KERNELS = new ConcurrentHashMap<>();

    /** By mode, and then by width. */
    static Tile[] kernels(boolean runsInLanes) {
        return KERNELS.computeIfAbsent(
                runsInLanes,
                runs -> Stream.of(Mode.values())
                        .flatMap(mode -> Variant.widths(Tile.class, TileKernel.class, runs, mode).stream())
                        .toArray(Tile[]::new));
    }

    /** The whole product, strip by strip. A has {@code rows} × {@code depth} cells, and B {@code vectors} columns. */
    static void multiply(
            Tile[] kernels, float[] m, Matrix a, Matrix b, Matrix c, int rows, int depth, int vectors, int scale) {
        int first = scale == OVERWRITE ? 0 : Simd.WIDEST;
        for (int vector = 0; vector < vectors; ) {
            int width = Simd.strip(vectors - vector);
            kernels[first + width - 1].multiply(m, a, b, c, rows, depth, vector, scale);
            vector += width;
        }
    }

    /** One strip of the product, from column {@code vector}. */
    abstract void multiply(float[] m, Matrix a, Matrix b, Matrix c, int rows, int depth, int vector, int scale);
}
