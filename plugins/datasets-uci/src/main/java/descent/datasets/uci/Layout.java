package descent.datasets.uci;

import descent.api.data.Column;
import descent.api.data.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names and roles of a task's columns.
 *
 * @param fields the columns, in the order of a row's cells
 */
record Layout(List<Field> fields) {
    private static final Pattern WORD = Pattern.compile("([#=-]?)(.+?)(?:1\\.\\.(\\d+))?");

    enum Role {
        NUMERIC,
        NOMINAL,
        IGNORED,
        TARGET
    }

    record Field(String name, Role role) {}

    /**
     * Reads names with spaces between them. A bare name is numeric; {@code #name} is nominal, {@code -name} ignored and
     * {@code =name} the class. {@code a1..3} is short for {@code a1 a2 a3}.
     */
    static Layout parse(String words) {
        return new Layout(Pattern.compile("\\s+")
                .splitAsStream(words)
                .flatMap(Layout::fields)
                .toList());
    }

    private static Stream<Field> fields(String word) {
        Matcher parts = WORD.matcher(word);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not a column: " + word);
        }
        Role role = switch (parts.group(1)) {
            case "#" -> Role.NOMINAL;
            case "-" -> Role.IGNORED;
            case "=" -> Role.TARGET;
            default -> Role.NUMERIC;
        };
        if (parts.group(3) == null) {
            return Stream.of(new Field(parts.group(2), role));
        }
        return IntStream.rangeClosed(1, Integer.parseInt(parts.group(3)))
                .mapToObj(number -> new Field(parts.group(2) + number, role));
    }

    /** The position of the class in a row. */
    int target() {
        return fields.stream().map(Field::role).toList().indexOf(Role.TARGET);
    }

    Table table(String name, List<String[]> rows, List<String> notes) {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            switch (field.role()) {
                case NUMERIC -> columns.add(numeric(i, rows));
                case NOMINAL -> columns.add(nominal(i, rows));
                case IGNORED ->
                    columns.add(new Column.Ignored(field.name(), "tells where a row is from", rows.size(), 0));
                case TARGET -> {}
            }
        }
        return new Table(name, columns, nominal(target(), rows), notes);
    }

    private Column.Numeric numeric(int column, List<String[]> rows) {
        float[] values = new float[rows.size()];
        for (int row = 0; row < values.length; row++) {
            String cell = rows.get(row)[column];
            values[row] = cell.equals(Cells.MISSING) ? Float.NaN : Float.parseFloat(cell);
        }
        return new Column.Numeric(fields.get(column).name(), values);
    }

    private Column.Nominal nominal(int column, List<String[]> rows) {
        List<@Nullable String> cells = new ArrayList<>(rows.size());
        for (String[] row : rows) {
            cells.add(row[column].equals(Cells.MISSING) ? null : row[column]);
        }
        return Column.Nominal.of(fields.get(column).name(), cells);
    }
}
