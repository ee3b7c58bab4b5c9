package descent.datasets.file.columns;

import descent.api.data.Column;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.Notation;
import descent.datasets.file.rows.Row;

/** A column that gives no input, of which only the missing cells are counted. */
public final class UnusedCells implements Cells {
    private final Field field;
    private final String reason;
    private int rows;
    private int missing;

    public UnusedCells(Field field, String reason) {
        this.field = field;
        this.reason = reason;
    }

    @Override
    public Field field() {
        return field;
    }

    @Override
    public void add(Row row) {
        rows++;
        missing += Notation.isMissing(row.text(field.index())) ? 1 : 0;
    }

    Column.Ignored column() {
        return new Column.Ignored(field.name(), reason, rows, missing);
    }
}
