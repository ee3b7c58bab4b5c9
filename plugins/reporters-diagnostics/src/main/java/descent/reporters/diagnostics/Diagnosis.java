package descent.reporters.diagnostics;

import descent.api.report.Cell;
import descent.api.report.Chart;
import descent.api.report.Figure;
import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.api.report.Grid.Heading;
import descent.api.report.Section;
import descent.api.report.Study;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a diagnostic found in one problem.
 *
 * @param finding its conclusion
 * @param rows its part of the table
 * @param charts its evidence
 * @param notes its caveats
 */
record Diagnosis(String finding, List<Row> rows, List<Chart> charts, List<String> notes) {
    /** The measures of one replayed cell. */
    record Row(Subject subject, Cell cell, List<Entry> measures) {
        private Map<String, String> swept() {
            Map<String, String> swept = new HashMap<>(cell.problem().swept());
            swept.putAll(cell.rule().swept());
            return swept;
        }
    }

    /**
     * What a diagnostic's section has, whatever it finds.
     *
     * @param title of the section
     * @param caption of its table
     * @param file of its table
     * @param measures the headings of {@link Row#measures()}
     * @param method the notes that say how it measures
     */
    record Form(String title, String caption, String file, List<Heading> measures, List<String> method) {
        /** Diagnoses the first {@code problems} of {@code study}, whose losses are estimated from {@code rows} rows. */
        Section fill(Study study, int problems, int rows, Function<Subject, Diagnosis> diagnose) {
            List<String> notes = new ArrayList<>(method);
            List<Diagnosis> all = Subject.of(study, problems, rows, notes).stream()
                    .map(diagnose)
                    .toList();
            List<Figure> figures = new ArrayList<>();
            figures.add(table(all.stream().flatMap(one -> one.rows.stream()).toList()));
            for (Diagnosis one : all) {
                figures.addAll(one.charts);
                notes.addAll(one.notes);
            }
            return new Section(title, all.stream().map(Diagnosis::finding).toList(), figures, notes);
        }

        /** Its rows are identified as in {@code runs.csv}; people see the problem's label instead. */
        private Grid table(List<Row> rows) {
            List<String> swept = rows.stream()
                    .flatMap(row -> row.swept().keySet().stream())
                    .distinct()
                    .sorted()
                    .toList();
            List<Heading> headings = new ArrayList<>(List.of(new Heading("dataset", "Dataset")));
            headings.addAll(measures);
            headings.add(new Heading("hidden", null));
            for (String key : swept) {
                boolean taken =
                        measures.stream().anyMatch(heading -> heading.key().equals(key));
                headings.add(new Heading(taken ? "swept_" + key : key, null));
            }
            return new Grid(
                    caption,
                    file,
                    headings,
                    rows.stream().map(row -> entries(row, swept)).toList());
        }

        private static List<Entry> entries(Row row, List<String> swept) {
            List<Entry> entries = new ArrayList<>();
            entries.add(new Entry(row.cell.problem().dataset(), row.subject.label()));
            entries.addAll(row.measures);
            entries.add(Entry.of(row.cell.problem().hidden()));
            Map<String, String> settings = row.swept();
            swept.forEach(key -> entries.add(settings.containsKey(key) ? Entry.of(settings.get(key)) : Entry.NONE));
            return entries;
        }
    }
}
