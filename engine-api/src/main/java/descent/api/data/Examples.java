package descent.api.data;

/**
 * Coded inputs with their classes. The arrays are shared, not copied: do not change them.
 *
 * @param width the number of inputs in a row
 * @param inputs the rows, one after another
 * @param labels the index of each row's class
 */
public record Examples(int width, float[] inputs, int[] labels) {
    /** Checks that there is a label for each row. */
    public Examples {
        if ((long) width * labels.length != inputs.length) {
            throw new IllegalArgumentException(
                    labels.length + " rows of " + width + " inputs cannot be " + inputs.length + " values");
        }
    }

    /** No rows. */
    public static Examples none(int width) {
        return new Examples(width, new float[0], new int[0]);
    }

    /** The number of rows. */
    public int rows() {
        return labels.length;
    }
}
