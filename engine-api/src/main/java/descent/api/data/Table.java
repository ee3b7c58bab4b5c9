package descent.api.data;

import descent.api.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Typed columns and a class for each row. The engine splits, scales and codes them for each trial.
 *
 * @param name a short name for tables and charts
 * @param columns everything but the target, in the source's order
 * @param target the class of each row; none may be missing
 * @param notes what a reader of the results should know
 */
public record Table(String name, List<Column> columns, Column.Nominal target, List<String> notes) implements Data {
    /** Checks that the columns are of one length. */
    public Table {
        columns = List.copyOf(columns);
        notes = List.copyOf(notes);
        for (Column column : columns) {
            if (column.rows() != target.rows()) {
                throw new IllegalArgumentException("column " + column.name() + " has " + column.rows()
                        + " rows, but the target has " + target.rows());
            }
        }
    }

    /** A table of numbers, with one array in {@code inputs} for each row. Columns are named x1, x2 and so on. */
    public static Table of(String name, double[][] inputs, int[] labels) {
        int width = inputs.length == 0 ? 0 : inputs[0].length;
        double[][] values = new double[width][inputs.length];
        for (int row = 0; row < inputs.length; row++) {
            if (inputs[row].length != width) {
                throw new BadInput("row " + row + " has " + inputs[row].length + " inputs, but row 0 has " + width);
            }
            for (int i = 0; i < width; i++) {
                values[i][row] = inputs[row][i];
            }
        }
        List<Column> columns = IntStream.range(0, width)
                .<Column>mapToObj(i -> Column.Numeric.of("x" + (i + 1), values[i]))
                .toList();
        List<String> classes = Arrays.stream(labels).mapToObj(Integer::toString).toList();
        return new Table(name, columns, Column.Nominal.of("class", classes), List.of());
    }

    /** The number of rows. */
    public int rows() {
        return target.rows();
    }
}
