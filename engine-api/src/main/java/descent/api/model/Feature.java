package descent.api.model;

import java.util.List;

/** How one column becomes inputs. */
public sealed interface Feature {
    /** The column's name. */
    String name();

    /** The number of inputs that it gives. */
    int width();

    /**
     * One input, (value − origin − offset) · scale. All but the first subtraction is float arithmetic.
     *
     * @param name the column's name
     * @param fill stands in for value − origin where the value is missing
     * @param offset is the centre of the scaling
     * @param scale is 0 for a column that was constant in training
     * @param origin is 0 unless the column's numbers are large and close together
     */
    record Numeric(String name, float fill, float offset, float scale, double origin) implements Feature {
        /** A feature that is measured from 0. */
        public Numeric(String name, float fill, float offset, float scale) {
            this(name, fill, offset, scale, 0);
        }

        @Override
        public int width() {
            return 1;
        }
    }

    /**
     * One 0/1 input for each category; with two categories a single input, which is 1 for the second; with fewer a
     * single input that is always 0. A category that is not listed codes as zeros.
     *
     * @param name the column's name
     * @param categories those seen in training
     * @param fill the index of the category that stands in for a missing value
     */
    record Nominal(String name, List<String> categories, int fill) implements Feature {
        @Override
        public int width() {
            return categories.size() > 2 ? categories.size() : 1;
        }

        /** Which of this feature's inputs is 1 for the category at {@code index}; negative if none is. */
        public int input(int index) {
            return categories.size() > 2 ? index : index - 1;
        }
    }
}
