package descent.core.prepare;

import descent.api.data.Column;
import descent.core.identity.Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The categories of a column that occur in some rows, in their canonical order.
 *
 * @param indexOfCode for each code of the column, its index in {@code names}
 */
public record Levels(List<String> names, int[] counts, int[] indexOfCode) {
    public static Levels of(Column.Nominal column, int[] rows) {
        int[] byCode = new int[column.levels().size()];
        for (int row : rows) {
            if (column.codes()[row] != Column.Nominal.MISSING) {
                byCode[column.codes()[row]]++;
            }
        }
        List<Integer> codes = IntStream.range(0, byCode.length)
                .filter(code -> byCode[code] > 0)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Comparator<String> order =
                Order.ofLevels(codes.stream().map(column.levels()::get).toList());
        codes.sort(Comparator.comparing(column.levels()::get, order));
        int[] indexOfCode = new int[byCode.length];
        for (int index = 0; index < codes.size(); index++) {
            indexOfCode[codes.get(index)] = index;
        }
        return new Levels(
                codes.stream().map(column.levels()::get).toList(),
                codes.stream().mapToInt(code -> byCode[code]).toArray(),
                indexOfCode);
    }

    /** The index of the first of the commonest categories; 0 if there are none. */
    int mode() {
        int mode = 0;
        for (int index = 1; index < counts.length; index++) {
            mode = counts[index] > counts[mode] ? index : mode;
        }
        return mode;
    }
}
