package descent.datasets.file.columns;

import descent.api.BadInput;
import descent.api.Text;
import descent.api.data.Column;
import descent.datasets.file.faults.Limits;
import descent.datasets.file.faults.Messages;
import descent.datasets.file.rows.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The finished columns of a table, other than its target, and what the user should know of them. */
public final class Inputs {
    private final List<Column> columns = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /**
     * Types and screens the columns.
     *
     * @param fileRows the number of rows, with those that have no label
     */
    public Inputs(Cells[] all, long fileRows) {
        for (Cells cells : all) {
            if (cells instanceof NumberCells numbers) {
                columns.add(finish(numbers, fileRows, all.length == 1));
            } else if (cells instanceof TextCells text) {
                columns.add(finish(text));
            } else {
                columns.add(((UnusedCells) cells).column());
            }
        }
        if (columns.stream().allMatch(Column.Ignored.class::isInstance)) {
            throw new BadInput(
                    columns.isEmpty()
                            ? "there is only one column, so nothing to learn from. Cells may be separated by commas,"
                                    + " semicolons, tabs, bars or spaces."
                            : "no column is left to learn from. " + String.join(" ", notes()));
        }
    }

    /** A column that is the only one was surely meant as the input, even if it counts 1, 2, 3. */
    private static Column finish(NumberCells cells, long fileRows, boolean alone) {
        cells.tally().requireNumbers(cells.field());
        Column.Numeric numbers = cells.column();
        return Screening.reason(cells, numbers, fileRows)
                .filter(reason -> !alone
                        || !cells.firstValues().isEmpty()
                        || cells.tally().present() == 0)
                .<Column>map(reason -> new Column.Ignored(numbers.name(), reason, numbers.rows(), numbers.missing()))
                .orElse(numbers);
    }

    private Column finish(TextCells cells) {
        Field field = cells.field();
        if (field.type() == Field.Type.UNKNOWN && cells.tally().isNumeric()) {
            cells.tally().requireNumbers(field);
        } else if (field.type() == Field.Type.UNKNOWN && cells.tally().isMostlyNumbers()) {
            warnings.add(cells.tally().mixture(field));
        }
        Optional<String> reason = Screening.reason(cells);
        if (reason.isPresent()) {
            return cells.ignored(reason.get());
        }
        if (cells.overflowed()) {
            throw new BadInput(field.place() + " is past the limit of " + Text.count(Limits.CATEGORIES)
                    + " categories. Leave it out with " + Messages.DROP + ".");
        }
        cells.lookAlikes().ifPresent(warnings::add);
        return cells.column();
    }

    public List<Column> columns() {
        return columns;
    }

    /** A sentence for each reason to ignore columns, then the warnings. */
    public List<String> notes() {
        Map<String, List<String>> ignored = new LinkedHashMap<>();
        for (Column column : columns) {
            if (column instanceof Column.Ignored unused) {
                ignored.computeIfAbsent(unused.reason(), reason -> new ArrayList<>())
                        .add(unused.name());
            }
        }
        List<String> notes = new ArrayList<>();
        ignored.forEach((reason, names) -> notes.add((names.size() == 1 ? "Column " : "Columns ") + Messages.list(names)
                + (names.size() == 1 ? " is" : " are") + " ignored: " + reason + "."));
        notes.addAll(warnings);
        return notes;
    }
}
