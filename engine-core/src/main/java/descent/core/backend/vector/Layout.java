package descent.core.backend.vector;

/**
 * What a vector's lanes hold, and the few operations that depend on it. A <i>cell</i> is one value of every network in
 * the arena: one float for a single network, and one vector for a pack.
 */
sealed interface Layout permits UnitLanes, RunLanes {
    boolean runsInLanes();

    /** The floats in a cell. */
    int cell();

    /** Copies one network's values at {@code distance} from the layer's weights into {@code flat}, from {@code first}. */
    void read(float[] m, Layer layer, int distance, float[] flat, int first);

    /** The reverse of {@link #read}. */
    void write(float[] m, Layer layer, int distance, float[] flat, int first);

    /** Writes a vector for each row to {@code to}, with the largest of its units. */
    void largest(float[] m, Matrix values, int units, int rows, int to);

    /** Writes a vector for each row to {@code to}, with the sum of its units in their order. */
    void total(float[] m, Matrix values, int units, int rows, int to);

    /**
     * Adds to each network's count the rows whose label wins: its logit is above those of all earlier classes and not
     * below those of later ones. There must be at least two outputs.
     */
    void countCorrect(Arena arena, int rows, int[] counts);
}
