package descent.reporters.statistics.speedup;

import static descent.reporters.statistics.Planted.cell;
import static descent.reporters.statistics.Planted.problem;
import static descent.reporters.statistics.Planted.prose;
import static descent.reporters.statistics.Planted.rows;
import static descent.reporters.statistics.Planted.step;
import static descent.reporters.statistics.Planted.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.api.BadInput;
import descent.api.report.Cell;
import descent.api.report.Problem;
import descent.api.report.Section;
import descent.api.report.Study;
import descent.reporters.statistics.speedup.Published.Result;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublishedTest {

    private static final Problem IRIS = problem("iris", 90);

    private static List<Section> compare(Result... results) {
        Study study =
                study(cell(IRIS, "online", 0.1, step(0.9, 10, 100)), cell(IRIS, "batch", 0.1, step(0.8, 95, 100)));
        return new Speedup(null, null, new Published("A paper", List.of(results), null)).analyse(study);
    }

    private static Result result(String rule, double maxAccuracy, double epochs) {
        return new Result("iris", rule, null, maxAccuracy, null, epochs, null, null, false);
    }

    @Test
    void saysWhereFiguresAgreeAndDiffer() {
        List<Section> found = compare(result("online", 0.91, 50));

        assertThat(rows(found, "speedup-published").get(0))
                .containsEntry("published_max_accuracy", 0.91)
                .containsEntry("max_accuracy_verdict", "agrees")
                .containsEntry("epochs_verdict", "differs");
        assertThat(prose(found)).contains("The epoch of the peak differs (≠): online on iris.");
    }

    @Test
    void aRisingCellCanOnlyContradictALowerFigure() {
        assertThat(rows(compare(result("online", 0.9, 10), result("batch", 0.95, 20)), "speedup-published")
                        .get(1))
                .containsEntry("max_accuracy_verdict", "open")
                .containsEntry("epochs_verdict", "differs")
                .containsEntry("published_peak_ratio", 2.0);
    }

    @Test
    void matchesByRateAndNamesWhatIsAbsent() {
        List<Section> found = compare(
                new Result("iris", "online", 0.1, 0.9, null, 12.0, null, null, false),
                new Result("iris", "online", 0.5, 0.9, null, 12.0, null, null, false));

        assertThat(rows(found, "speedup-published-rates"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("epochs_verdict", "agrees"));
        assertThat(prose(found)).contains("not in this study: online at 0.5 on iris.");
    }

    @Test
    void refusesAResultGivenTwice() {
        assertThatThrownBy(() -> compare(result("online", 0.9, 1), result("online", 0.8, 2)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("twice");
    }

    @Test
    void averagesBothSidesOverTheSameDatasets() {
        List<Cell> cells = new ArrayList<>();
        List<Result> results = new ArrayList<>();
        for (String dataset : List.of("a", "b", "rising")) {
            // Two peaks that are still rising have no ratio.
            boolean rising = dataset.equals("rising");
            cells.add(cell(problem(dataset, 90), "online", 0.1, step(0.9, rising ? 99 : 10, 100)));
            cells.add(cell(problem(dataset, 90), "batch", 0.1, step(0.9, rising ? 99 : 20, 100)));
            results.add(new Result(dataset, "batch", null, null, null, null, null, rising ? 90.0 : 3.0, false));
        }
        assertThat(prose(new Speedup(null, null, new Published("A paper", results, null)).analyse(study(cells))))
                .contains("the mean is 2× (published: 3×).");
    }
}
