package descent.reporters.html;

import static java.util.stream.Collectors.joining;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.api.report.Grid.Heading;
import descent.api.report.Problem;
import descent.api.report.Run;
import descent.api.report.Section;
import descent.api.report.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables of what was trained, and on what. Both take the cells of each problem by the problem's label. */
final class Inventory {
    private static final int MOST_FAILURES = 20;

    private Inventory() {}

    static Section cells(Map<String, List<Cell>> problems) {
        List<List<Entry>> rows = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        problems.forEach((label, cells) -> cells.forEach(cell -> {
            rows.add(row(label, cell));
            cell.runs().stream()
                    .filter(run -> run.status() == Status.ERROR)
                    .findFirst()
                    .ifPresent(run -> failures.add(label + ", " + cell.rule().label() + " at rate "
                            + Text.number(cell.rate()) + ", failed in trial " + run.trial() + ": " + run.error()));
        }));
        Grid grid = grid(
                "Means over the trials",
                rows,
                "Dataset",
                "Rule",
                "Batch size",
                "Rate",
                "Peak hold-out",
                "Peak epoch",
                "Epochs run",
                "Training loss",
                "Runs");
        List<String> findings = failures.isEmpty()
                ? List.of()
                : List.of("A run failed in " + Text.count(failures.size(), "cell") + ", which the charts leave out.");
        return new Section(
                "Cells", findings, List.of(grid), failures.subList(0, Math.min(MOST_FAILURES, failures.size())));
    }

    static Section datasets(Map<String, List<Cell>> problems) {
        List<List<Entry>> rows = new ArrayList<>();
        Map<String, Set<String>> datasetsByNote = new LinkedHashMap<>();
        problems.forEach((label, cells) -> {
            Problem problem = cells.get(0).problem();
            boolean scored = problem.holdoutSize() > 0;
            rows.add(List.of(
                    Entry.of(label),
                    Entry.of(problem.inputs()),
                    Entry.of(problem.hidden()),
                    Entry.of(problem.classes()),
                    Entry.of(problem.trainSize()),
                    Entry.of(problem.holdoutSize()),
                    scored ? Entry.of(problem.measure()) : Entry.NONE,
                    scored ? Entry.percent(problem.chance()) : Entry.NONE,
                    Entry.of(problem.resampled() ? "new for each trial" : "fixed")));
            problem.notes()
                    .forEach(note -> datasetsByNote
                            .computeIfAbsent(note, unused -> new LinkedHashSet<>())
                            .add(problem.dataset()));
        });
        Grid grid = grid(
                "Data and networks",
                rows,
                "Dataset",
                "Inputs",
                "Hidden",
                "Classes",
                "Training rows",
                "Hold-out rows",
                "Measure",
                "Chance",
                "Split");
        List<String> notes = datasetsByNote.entrySet().stream()
                .map(note -> String.join(", ", note.getValue()) + ": " + note.getKey())
                .toList();
        return new Section("Datasets", List.of(), List.of(grid), notes);
    }

    private static List<Entry> row(String label, Cell cell) {
        Outcome outcome = Outcome.of(cell);
        Map<Status, Long> ends =
                cell.runs().stream().collect(Collectors.groupingBy(Run::status, TreeMap::new, Collectors.counting()));
        return List.of(
                Entry.of(label),
                Entry.of(cell.rule().label()),
                Entry.of(cell.batchSize()),
                Entry.of(cell.rate(), 4),
                Entry.percent(outcome.peak()),
                Entry.of(outcome.peakEpoch(), 6),
                Entry.of(outcome.epochs(), 4),
                Entry.of(outcome.loss(), 3),
                Entry.of(ends.entrySet().stream()
                        .map(end -> end.getValue() + " " + Text.of(end.getKey()))
                        .collect(joining(", "))));
    }

    private static Grid grid(String title, List<List<Entry>> rows, String... labels) {
        return new Grid(
                title,
                null,
                Stream.of(labels).map(label -> new Heading(label, label)).toList(),
                rows);
    }
}
