package descent.datasets.file;

import descent.api.BadInput;
import descent.api.Text;
import descent.datasets.file.faults.Messages;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.ReadAhead;
import descent.datasets.file.rows.Row;
import descent.datasets.file.rows.Rows;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that can be learned from. Those with no label are counted and passed over. */
final class LabelledRows {

    private final ReadAhead rows;
    private final Field target;
    private long count;
    private long unlabelled;
    private long firstUnlabelled;
    private long totals;
    private long lastIsTotal;

    LabelledRows(Rows rows, Field target) {
        this.rows = new ReadAhead(rows);
        this.target = target;
    }

    Row first() throws IOException {
        Row first = next();
        if (first == null) {
            throw new BadInput(
                    unlabelled == 0
                            ? "the file has no data rows."
                            : "no row has a label in " + target.place() + ". Choose another with " + Messages.TARGET
                                    + ".");
        }
        return first;
    }

    @Nullable
    Row next() throws IOException {
        for (Row row = rows.next(); row != null; row = rows.next()) {
            if (!target.isMissing(row.text(target.index()))) {
                count++;
                lastIsTotal = target.index() > 0 && isTotal(row) ? row.line() : 0;
                totals += lastIsTotal > 0 ? 1 : 0;
                return row;
            }
            if (row.length() > 0 && unlabelled++ == 0) {
                firstUnlabelled = row.line();
            }
        }
        if (totals == 1 && lastIsTotal > 0) {
            throw Messages.atLine(
                    lastIsTotal, "the last row holds totals, which would be learned as a class. Remove it.");
        }
        return null;
    }

    private static boolean isTotal(Row row) {
        return row.spells(0, "total") || row.spells(0, "totals") || row.spells(0, "grand total");
    }

    /** The number of rows given so far. */
    long count() {
        return count;
    }

    long unlabelled() {
        return unlabelled;
    }

    List<String> notes() {
        return unlabelled == 0
                ? List.of()
                : List.of(Text.count(unlabelled, "row") + " with no label " + (unlabelled == 1 ? "is" : "are")
                        + " left out, " + (unlabelled == 1 ? "on" : "the first on") + " line " + firstUnlabelled + ".");
    }
}
