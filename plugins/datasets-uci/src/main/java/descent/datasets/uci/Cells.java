package descent.datasets.uci;

import java.util.List;
import java.util.StringTokenizer;

/** The text of UCI's files: a row on each line, with commas or spaces between cells that are never empty or quoted. */
final class Cells {
    static final String MISSING = "?";

    private Cells() {}

    static List<String[]> parse(String text, int headerLines) {
        return text.lines()
                .skip(headerLines)
                .map(Cells::split)
                .filter(row -> row.length > 0)
                .toList();
    }

    private static String[] split(String line) {
        StringTokenizer tokens = new StringTokenizer(line, ", ");
        String[] cells = new String[tokens.countTokens()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = tokens.nextToken();
        }
        return cells;
    }
}
