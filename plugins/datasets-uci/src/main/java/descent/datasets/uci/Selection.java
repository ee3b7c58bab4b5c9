package descent.datasets.uci;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The rows behind a training size in Table 1. The paper does not state these rules; they follow from its sizes. */
sealed interface Selection {
    /** The chosen rows, in their order. {@code target} is the position of the class in a row. */
    List<String[]> select(List<String[]> rows, int target, long seed);

    /** Which rows those are, for a note. */
    String description();

    /** The whole task. */
    record Every() implements Selection {
        @Override
        public List<String[]> select(List<String[]> rows, int target, long seed) {
            return rows;
        }

        @Override
        public String description() {
            return "those with a class";
        }
    }

    /** The rows with no missing cell. */
    record Complete() implements Selection {
        @Override
        public List<String[]> select(List<String[]> rows, int target, long seed) {
            return rows.stream()
                    .filter(row -> !Arrays.asList(row).contains(Cells.MISSING))
                    .toList();
        }

        @Override
        public String description() {
            return "the complete ones, which give the size in Table 1";
        }
    }

    /** The first rows, which the donors set apart for training. */
    record TrainingPart(int size) implements Selection {
        @Override
        public List<String[]> select(List<String[]> rows, int target, long seed) {
            return rows.subList(0, size);
        }

        @Override
        public String description() {
            return "the original training part, which gives the size in Table 1";
        }
    }

    /** A random subset. It is stratified, since a plain one would often lose one of Shuttle's rare classes. */
    record Subset(int size) implements Selection {
        @Override
        public List<String[]> select(List<String[]> rows, int target, long seed) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, rows.size()).boxed().toList());
            Collections.shuffle(order, new Random(seed));
            // Even steps through the rows, grouped by class, give each class its share to within one row.
            order.sort(Comparator.comparing(row -> rows.get(row)[target]));
            return IntStream.range(0, size)
                    .map(step -> order.get((int) ((step + 0.5) * rows.size() / size)))
                    .sorted()
                    .mapToObj(rows::get)
                    .toList();
        }

        @Override
        public String description() {
            return "a seeded, stratified subset of the size in Table 1, since the paper's own rows are not known";
        }
    }
}
