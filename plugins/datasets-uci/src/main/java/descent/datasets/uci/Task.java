package descent.datasets.uci;

import descent.api.Text;
import descent.api.data.DataContext;
import descent.api.data.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of Table 1.
 *
 * @param id what a manifest calls it
 * @param creators who made or gave the data
 * @param columns its columns, as {@link Layout#parse} reads them
 * @param paper the rows that the paper used
 * @param origin where the rows come from
 * @param caveats what a reader of results on it should know
 */
record Task(String id, String creators, String columns, Selection paper, Origin origin, List<String> caveats) {
    Task(String id, String creators, String columns, Selection paper, Origin origin) {
        this(id, creators, columns, paper, origin, List.of());
    }

    Table load(Uci.Rows wanted, DataContext context) throws IOException {
        Layout layout = Layout.parse(columns);
        int target = layout.target();
        List<String> notes = new ArrayList<>(List.of("Credit: " + creators + ". " + origin.provenance()));
        notes.addAll(caveats);

        List<String[]> all = origin.rows(context);
        List<String[]> rows =
                all.stream().filter(row -> !row[target].equals(Cells.MISSING)).toList();
        Selection selection = wanted == Uci.Rows.PAPER ? paper : new Selection.Every();
        rows = selection.select(rows, target, context.seed());
        if (rows.size() < all.size()) {

            notes.add(Text.count(rows.size()) + " of " + Text.count(all.size(), "row") + " are used: "
                    + selection.description() + ".");
        }
        return layout.table(id, rows, notes);
    }
}
