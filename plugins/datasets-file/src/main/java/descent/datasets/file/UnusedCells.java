package descent.datasets.file;

import descent.api.data.Column;

/** A column that gives no input, of which only the missing cells are counted. */
final class UnusedCells implements Cells {
    private final Field field;
    private final String reason;
    private int rows;
    private int missing;

    UnusedCells(Field field, String reason) {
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
