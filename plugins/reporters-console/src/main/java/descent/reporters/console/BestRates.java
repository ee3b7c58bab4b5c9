package descent.reporters.console;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.api.report.Grid.Heading;
import descent.api.report.Problem;
import descent.api.report.Rule;
import descent.api.report.Run;
import descent.api.report.Section;
import descent.api.report.Status;
import descent.api.report.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;

/** The summary of a study that no analysis has tabulated: each problem's rules, each at its best rate. */
final class BestRates {
    private static final List<Heading> HEADINGS = List.of(
            new Heading("dataset", "Dataset"),
            new Heading("rule", "Rule"),
            new Heading("rate", "Rate"),
            new Heading("holdout_accuracy", "Hold-out"),
            new Heading("test_accuracy", "Test"),
            new Heading("best_epoch", "Best epoch"),
            new Heading("train_loss", "Training loss"),
            new Heading("status", "Runs"));

    private static final Comparator<Cell> BY_SCORE = Comparator.<Cell>comparingDouble(
                    cell -> -mean(cell, run -> score(cell, run)))
            .thenComparingDouble(cell -> mean(cell, Run::bestEpoch));

    private static final Comparator<Cell> BY_TRAINING = Comparator.<Cell>comparingLong(
                    cell -> -count(cell, Status.REACHED))
            .thenComparingLong(cell -> count(cell, Status.DIVERGED))
            .thenComparingDouble(cell -> mean(cell, Run::epochs))
            .thenComparingDouble(cell -> mean(cell, Run::trainLoss));

    private BestRates() {}

    static Section of(Study study) {
        List<List<Entry>> rows = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        Map<Problem, String> labels = study.labels();
        study.byProblem().forEach((problem, cells) -> {
            String label = requireNonNull(labels.get(problem));
            boolean scored = problem.holdoutSize() > 0;
            Map<Rule, Cell> best = new LinkedHashMap<>();
            cells.stream()
                    .filter(cell -> !cell.failed())
                    .forEach(cell ->
                            best.merge(cell.rule(), cell, BinaryOperator.minBy(scored ? BY_SCORE : BY_TRAINING)));
            best.values().forEach(cell -> rows.add(row(label, cell)));
            notes.add(
                    scored
                            ? "The best rate has the highest hold-out score, taking each trial at its best epoch."
                            : "With no hold-out set, the best rate reaches the target most often, then soonest, then"
                                    + " has the lowest loss.");
        });
        long failed = study.cells().stream().filter(Cell::failed).count();
        if (failed > 0) {
            notes.add("Left out: " + Text.count(failed, "cell") + " with a failed run.");
        }
        notes.add("runs.csv has every run.");
        Grid grid = new Grid("Each rule at its best rate (means over trials)", null, HEADINGS, rows);
        return new Section(study.name(), List.of(), List.of(grid), List.copyOf(notes));
    }

    private static List<Entry> row(String problem, Cell cell) {
        return List.of(
                Entry.of(problem),
                Entry.of(cell.rule().label()),
                Entry.of(cell.rate(), 4),
                cell.problem().holdoutSize() > 0 ? Entry.percent(mean(cell, run -> score(cell, run))) : Entry.NONE,
                Entry.percent(mean(cell, Run::testAccuracy)),
                Entry.of(mean(cell, Run::bestEpoch), 3),
                Entry.of(mean(cell, Run::trainLoss), 3),
                Entry.of(Arrays.stream(Status.values())
                        .filter(status -> count(cell, status) > 0)
                        .map(status -> count(cell, status) + " " + Text.of(status))
                        .collect(joining(", "))));
    }

    /** A run that diverged before its first scoring has no score of its own. */
    private static double score(Cell cell, Run run) {
        return Double.isNaN(run.holdoutAccuracy()) ? cell.problem().chance() : run.holdoutAccuracy();
    }

    private static double mean(Cell cell, ToDoubleFunction<Run> measure) {
        return cell.runs().stream().mapToDouble(measure).average().orElse(Double.NaN);
    }

    private static long count(Cell cell, Status status) {
        return cell.runs().stream().filter(run -> run.status() == status).count();
    }
}
