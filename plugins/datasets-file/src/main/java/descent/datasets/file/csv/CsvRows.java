package descent.datasets.file.csv;

import descent.api.BadInput;
import descent.api.Text;
import descent.api.model.Coding;
import descent.datasets.file.faults.Messages;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.Names;
import descent.datasets.file.rows.Notation;
import descent.datasets.file.rows.Row;
import descent.datasets.file.rows.Rows;
import descent.datasets.file.text.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of a delimited file. */
public final class CsvRows implements Rows {
    private final CsvRecords records;
    private final CsvDialect dialect;
    private final CsvLayout layout;
    private final Notation notation;
    private final List<Field> fields;

    private CsvRows(Input input, CsvSample sample, CsvLayout layout) {
        this.layout = layout;
        dialect = sample.dialect();
        notation = sample.notation();
        records = new CsvRecords(input.text(), dialect);
        fields = Field.all(layout.names(), Field.Type.UNKNOWN);
    }

    /**
     * A file to learn from.
     *
     * @param expected {@linkplain Names#key keys} of the column names that the user gave
     */
    public static CsvRows open(Input input, Set<String> expected) throws IOException {
        CsvSample sample = CsvSample.of(input.head(), expected);
        return new CsvRows(input, sample, new HeaderSearch(sample).layout(expected));
    }

    /** A file to predict on. */
    public static CsvRows open(Input input, Coding coding) throws IOException {
        CsvSample sample = CsvSample.of(input.head(), Names.words(ModelLayout.keys(coding).stream()));
        return new CsvRows(input, sample, new ModelLayout(sample, coding).layout());
    }

    @Override
    public @Nullable Row next() throws IOException {
        int width = fields.size();
        Row header = layout.header();
        for (Row row = records.next(); row != null; row = records.next()) {
            if (row.line() < layout.firstLine()) {
                continue;
            }
            if (header != null && row.repeats(header)) {
                throw Messages.atLine(
                        row.line(), "the header comes again, as it does where files are joined. Remove it.");
            }
            if (row.size() >= width && row.extent() <= width) {
                return row;
            }
            if (row.length() > 0 && !CsvSample.isRemark(row, dialect)) {
                throw misfit(row);
            }
        }
        return null;
    }

    private BadInput misfit(Row row) {
        boolean over = row.size() > fields.size();
        return new BadInput("line " + row.line() + " has " + Text.count(over ? row.extent() : row.size(), "cell")
                + ", but the table has " + Text.count(fields.size(), "column") + "."
                + (over
                        ? " A cell that holds the separator needs quotes around it."
                        : " It starts with " + Messages.quote(row.text(0)) + "."));
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public Notation notation() {
        return notation;
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(layout.notes());
        if (notation == Notation.COMMA) {
            notes.add("Numbers are read with decimal commas.");
        }
        return notes;
    }
}
