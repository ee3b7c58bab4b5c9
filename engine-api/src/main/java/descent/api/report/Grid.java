package descent.api.report;

import descent.api.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table of results. A table with a {@code file} is also written to the output folder, as CSV with all its columns and
 * exact values, and as Markdown and LaTeX the way it is shown.
 *
 * @param title what it shows
 * @param file the name of its files without the extension, or null for none
 * @param headings one for each column
 * @param rows each has an entry for each column
 */
public record Grid(String title, @Nullable String file, List<Heading> headings, List<List<Entry>> rows)
        implements Figure {

    /** Checks that the table is rectangular. */
    public Grid {
        for (List<Entry> row : rows) {
            if (row.size() != headings.size()) {
                throw new IllegalArgumentException(
                        title + ": a row has " + row.size() + " entries, not " + headings.size());
            }
        }
    }

    /** This table as people see it: only the columns that have a label, and text in some row if it has rows. */
    public Grid shown() {
        int[] kept = IntStream.range(0, headings.size())
                .filter(column -> headings.get(column).label() != null)
                .filter(column -> rows.isEmpty()
                        || rows.stream().anyMatch(row -> !row.get(column).text().isEmpty()))
                .toArray();
        return new Grid(
                title,
                file,
                Arrays.stream(kept).mapToObj(headings::get).toList(),
                rows.stream()
                        .map(row -> Arrays.stream(kept).mapToObj(row::get).toList())
                        .toList());
    }

    /** Whether {@code column} holds numbers, and so is aligned to the right. */
    public boolean numeric(int column) {
        return rows.stream().anyMatch(row -> row.get(column).value() instanceof Number);
    }

    /**
     * The head of a column.
     *
     * @param key its name in a CSV file, such as {@code best_rate}
     * @param label its name for people, such as "Best rate"; null for a column that only the CSV file has
     */
    public record Heading(String key, @Nullable String label) {}

    /**
     * One cell of a table.
     *
     * @param value for scripts and sorting: a number, a boolean, a string, or null where there is none
     * @param text for people: rounded, with any unit or bound, such as "&gt; 93×"
     */
    public record Entry(@Nullable Object value, String text) {
        /** No value. */
        public static final Entry NONE = new Entry(null, "");

        /** Text. */
        public static Entry of(String text) {
            return new Entry(text, text);
        }

        /** A whole number. */
        public static Entry of(long count) {
            return new Entry(count, Text.count(count));
        }

        /** A number, shown to {@code digits} significant digits; no value if it is NaN. */
        public static Entry of(double number, int digits) {
            return Double.isNaN(number) ? NONE : new Entry(number, Text.number(number, digits));
        }

        /** A share from 0 to 1, shown as a percentage; no value if it is NaN. */
        public static Entry percent(double share) {
            return Double.isNaN(share) ? NONE : new Entry(share, Text.percent(share));
        }
    }
}
