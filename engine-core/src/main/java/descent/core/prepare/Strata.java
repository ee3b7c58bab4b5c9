package descent.core.prepare;

import descent.api.BadInput;
import descent.api.Text;
import descent.api.data.Column;
import descent.api.data.Table;
import descent.core.experiment.Prepare;
import descent.core.identity.Dice;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** A table's usable rows, by class, and how many of each class go to training, hold-out and test. */
final class Strata {
    private final Prepare prepare;
    private final List<String> classes;
    private final int[] labels;
    private final int[][] members;
    private final int[] train;
    private final int[] holdout;

    /** The row numbers of one split, each part in the table's order. */
    record Rows(int[] train, int[] holdout, int[] test) {}

    Strata(Table table, Prepare prepare) {
        this.prepare = prepare;
        int[] codes = table.target().codes();
        int[] used = IntStream.range(0, table.rows())
                .filter(row -> codes[row] != Column.Nominal.MISSING)
                .filter(row -> prepare.missing() == Prepare.Missing.IMPUTE || complete(table, row))
                .toArray();
        if (used.length == 0) {
            throw new BadInput(table.rows() == 0 ? "it has no rows" : "every row has a missing value");
        }
        Levels levels = Levels.of(table.target(), used);
        classes = levels.names();
        if (classes.size() < 2) {
            throw new BadInput("every row is of the class \"" + classes.get(0) + "\", so there is nothing to learn");
        }
        labels = new int[table.rows()];
        members = Arrays.stream(levels.counts()).mapToObj(int[]::new).toArray(int[][]::new);
        int[] filled = new int[members.length];
        for (int row : used) {
            labels[row] = levels.indexOfCode()[codes[row]];
            members[labels[row]][filled[labels[row]]++] = row;
        }

        int[] counts = levels.counts();
        int[] sizes = prepare.split().stream()
                .mapToInt(share -> (int) Math.round(share * used.length))
                .toArray();
        if (prepare.test() == Prepare.TestRows.REDRAWN) {
            sizes[1] = Math.min(sizes[1], used.length - sizes[0]);
            check(sizes[0], sizes[1], used.length - sizes[0] - sizes[1]);
            train = apportion(sizes[0], counts, 1, counts);
            holdout = apportion(sizes[1], counts, 0, minus(counts, train));
        } else {
            // Fixed test rows are taken first, so that they stay the same however the rest is divided.
            int trainRows = Math.max(0, used.length - sizes[1] - sizes[2]);
            check(trainRows, sizes[1], sizes[2]);
            int[] open = apportion(used.length - sizes[2], counts, 1, counts);
            train = apportion(trainRows, counts, 1, open);
            holdout = minus(open, train);
        }
    }

    private static int[] minus(int[] counts, int[] taken) {
        return IntStream.range(0, counts.length).map(c -> counts[c] - taken[c]).toArray();
    }

    private static boolean complete(Table table, int row) {
        for (Column column : table.columns()) {
            if ((column instanceof Column.Numeric numeric && Float.isNaN(numeric.values()[row]))
                    || (column instanceof Column.Nominal nominal && nominal.codes()[row] == Column.Nominal.MISSING)) {
                return false;
            }
        }
        return true;
    }

    private void check(int... sizes) {
        String split =
                "prepare.split " + prepare.split().stream().map(Text::number).toList() + " of "
                        + Text.count(Arrays.stream(sizes).sum(), "row");
        List<String> parts = List.of("training", "hold-out", "test");
        for (int part = 0; part < sizes.length; part++) {
            if (prepare.split().get(part) > 0 && sizes[part] == 0) {
                throw new BadInput(split + " leaves the " + parts.get(part) + " set empty");
            }
        }
        if (sizes[0] < classes.size()) {
            throw new BadInput(split + " gives " + Text.count(sizes[0], "training row") + ", too few for "
                    + classes.size() + " classes");
        }
    }

    /** Shares {@code total} in proportion to {@code counts} by largest remainder, within each class's bounds. */
    private static int[] apportion(int total, int[] counts, int least, int[] most) {
        long all = Arrays.stream(counts).asLongStream().sum();
        int[] shares = new int[counts.length];
        Arrays.setAll(shares, c -> (int) Math.min(most[c], Math.max(least, (long) total * counts[c] / all)));
        Comparator<Integer> byRemainder = Comparator.comparingLong(c -> (long) total * counts[c] - shares[c] * all);
        for (int lacking = total - Arrays.stream(shares).sum(); lacking != 0; lacking -= Integer.signum(lacking)) {
            boolean add = lacking > 0;
            int chosen = IntStream.range(0, counts.length)
                    .filter(c -> add ? shares[c] < most[c] : shares[c] > least)
                    .boxed()
                    .max(add ? byRemainder : byRemainder.reversed())
                    .orElseThrow();
            shares[chosen] += Integer.signum(lacking);
        }
        return shares;
    }

    List<String> classes() {
        return classes;
    }

    /** The index into {@link #classes()} of each row of the table. */
    int[] labels() {
        return labels;
    }

    Rows split(long seed, int draw) {
        byte[] part = new byte[labels.length];
        int[][] shuffled = new int[members.length][];
        for (int c = 0; c < members.length; c++) {
            int[] rows = members[c].clone();
            int open = rows.length;
            if (prepare.test() != Prepare.TestRows.REDRAWN) {
                new Dice(seed, "test rows", 0, c).shuffle(rows, open);
                open = train[c] + holdout[c];
            }
            new Dice(seed, "split", draw, c).shuffle(rows, open);
            for (int i = 0; i < rows.length; i++) {
                part[rows[i]] = (byte) (i < train[c] ? 1 : i < train[c] + holdout[c] ? 2 : 3);
            }
            shuffled[c] = rows;
        }
        Integer limit = prepare.trainRows();
        return new Rows(
                limit == null ? rowsOf(part, 1) : subset(shuffled, limit),
                rowsOf(part, 2),
                prepare.test() == Prepare.TestRows.SEALED ? new int[0] : rowsOf(part, 3));
    }

    private static int[] rowsOf(byte[] part, int which) {
        int[] rows = new int[part.length];
        int count = 0;
        for (int row = 0; row < part.length; row++) {
            rows[count] = row;
            count += part[row] == which ? 1 : 0;
        }
        return Arrays.copyOf(rows, count);
    }

    /** Always draws from the class that is furthest behind its share, so that subsets are nested and stratified. */
    private int[] subset(int[][] shuffled, int size) {
        Source.checkTrainRows(size, Arrays.stream(train).sum());
        int[] taken = new int[train.length];
        Queue<Integer> behind =
                new PriorityQueue<>(Comparator.<Integer>comparingDouble(c -> (double) taken[c] / train[c])
                        .thenComparing(c -> c));
        IntStream.range(0, train.length).forEach(behind::add);
        int[] rows = new int[size];
        for (int i = 0; i < size; i++) {
            int c = behind.remove();
            rows[i] = shuffled[c][taken[c]++];
            behind.add(c);
        }
        Arrays.sort(rows);
        return rows;
    }
}
