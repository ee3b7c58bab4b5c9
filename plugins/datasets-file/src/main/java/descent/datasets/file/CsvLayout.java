package descent.datasets.file;

import java.util.ArrayList;
import java.util.List;

/**
 * Where the table lies in a delimited file.
 *
 * @param names of the columns
 * @param firstLine rows that start before this line are not data
 */
record CsvLayout(List<String> names, long firstLine, List<String> notes) {

    /** The table under a header row, which may lack the first name or have empty and repeated ones. */
    static CsvLayout under(Row header, CsvSample sample) {
        List<String> names = new ArrayList<>(header.texts());
        if (CsvSample.isRemark(header, sample.dialect())) {
            names.set(0, names.get(0).replaceFirst("#+ *", ""));
            if (sample.dialect().spaced() && names.size() > sample.size()) {
                names.remove(0);
            }
        }
        List<Row> body =
                sample.fullRows().filter(row -> row.line() > header.line()).toList();
        int width = body.stream().mapToInt(Row::extent).max().orElse(0);
        if (width == names.size() + 1 && startWithRowNames(body)) {
            names.add(0, "");
        }
        while (names.size() > Math.max(width, 1) && names.get(names.size() - 1).isEmpty()) {
            names.remove(names.size() - 1);
        }
        List<String> notes = new ArrayList<>(titleNote(header, sample));
        return new CsvLayout(Names.unique(names, notes), header.line() + 1, notes);
    }

    /** R's write.table gives each row a name of its own, and that column no name at all. */
    private static boolean startWithRowNames(List<Row> body) {
        return body.size() > 1
                && body.stream().map(row -> row.text(0)).distinct().count() == body.size()
                && body.stream().allMatch(row -> row.text(0).matches("\\d+") || !CsvSample.isNumber(row.text(0)));
    }

    /** The table whose first row is {@code first}, with these names for its columns. */
    static CsvLayout from(Row first, List<String> names, CsvSample sample) {
        List<String> notes = new ArrayList<>(titleNote(first, sample));
        notes.add("The file has no header, so its columns go by their positions.");
        return new CsvLayout(names, first.line(), notes);
    }

    private static List<String> titleNote(Row top, CsvSample sample) {
        return top.line() == sample.rows().get(0).line()
                ? List.of()
                : List.of("The table starts at line " + top.line() + "; the lines above it are left out.");
    }
}
