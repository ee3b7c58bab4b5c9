package descent.core.store;

import static java.util.stream.Collectors.joining;

import descent.api.BadInput;
import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Run;
import java.util.Comparator;
import java.util.List;

/** Which run to export when the user names none. */
final class Choice {
    private static final int LISTED = 40;

    private Choice() {}

    /** The only run, or the first trial of the cell with the best mean hold-out score. */
    static Run of(List<Cell> cells, List<CellRef> refs) {
        if (cells.size() == 1 && cells.get(0).runs().size() == 1) {
            return cells.get(0).runs().get(0);
        }
        if (refs.stream()
                        .map(cell -> List.of(cell.problem().dataset(), cell.data()))
                        .distinct()
                        .count()
                > 1) {
            throw ambiguous("there are several datasets", cells);
        } else if (cells.stream().anyMatch(cell -> cell.problem().holdoutSize() == 0)) {
            throw ambiguous("there is no hold-out set to choose by", cells);
        }
        return cells.stream()
                .filter(cell -> !cell.failed())
                .max(Comparator.comparingDouble(Choice::meanScore).thenComparingDouble(Cell::rate))
                .orElseThrow(() -> ambiguous("every cell has a failed run", cells))
                .runs()
                .get(0);
    }

    private static double meanScore(Cell cell) {
        return cell.runs().stream()
                .mapToDouble(run ->
                        Double.isNaN(run.holdoutAccuracy()) ? cell.problem().chance() : run.holdoutAccuracy())
                .average()
                .orElseThrow();
    }

    private static BadInput ambiguous(String why, List<Cell> cells) {
        int trials = Math.max(1, LISTED / cells.size());
        String listed = cells.stream()
                .flatMap(cell -> cell.runs().stream()
                        .limit(trials)
                        .map(run -> "\n  " + run.id() + "  " + cell.problem().dataset() + ", hidden "
                                + cell.problem().hidden() + ", " + cell.rule().label() + " at "
                                + Text.number(cell.rate()) + ", trial " + run.trial()
                                + (Double.isNaN(run.holdoutAccuracy())
                                        ? ""
                                        : ": " + Text.percent(run.holdoutAccuracy()))))
                .limit(LISTED)
                .collect(joining());
        return new BadInput("choose a run with --run, because " + why
                + ". runs.csv lists them all; these are among them:" + listed);
    }
}
