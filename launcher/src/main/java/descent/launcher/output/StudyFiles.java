package descent.launcher.output;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Problem;
import descent.api.report.Run;
import descent.api.report.Study;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The two files that every study gets. */
final class StudyFiles {
    private static final int CURVE_POINTS = 200;

    private final Study study;
    private final Set<String> swept = new TreeSet<>();

    StudyFiles(Study study) {
        this.study = study;
        for (Cell cell : study.cells()) {
            swept.addAll(cell.problem().swept().keySet());
            swept.addAll(cell.rule().swept().keySet());
        }
    }

    void runs(Writer out) {
        boolean rows = hasRowCurves();
        Csv csv = new Csv(out);
        csv.row(concat(
                List.of("run"),
                cellHeadings(),
                List.of(
                        "trial",
                        "status",
                        "epochs",
                        "presentations",
                        "best_epoch",
                        "holdout_accuracy",
                        "test_accuracy",
                        "train_loss",
                        "seconds"),
                rows ? List.of("holdout_row_accuracy") : List.of()));
        for (Cell cell : study.cells()) {
            List<?> names = cellValues(cell);
            for (Run run : cell.runs()) {
                csv.row(concat(
                        List.of(run.id()),
                        names,
                        List.of(
                                run.trial(),
                                Text.of(run.status()),
                                run.epochs(),
                                run.presentations(),
                                run.bestEpoch(),
                                run.holdoutAccuracy(),
                                run.testAccuracy(),
                                run.trainLoss(),
                                Math.rint(run.seconds() * 1e6) / 1e6),
                        rows
                                ? List.of(rowScore(
                                        run, (int) Math.ceil(run.bestEpoch() / cell.scoreEvery() - 1e-6) - 1))
                                : List.of()));
            }
        }
    }

    void curves(Writer out) {
        boolean rows = hasRowCurves();
        Csv csv = new Csv(out);
        csv.row(concat(
                cellHeadings(),
                List.of("epoch", "holdout_accuracy"),
                rows ? List.of("holdout_row_accuracy") : List.of()));
        for (Cell cell : study.cells()) {
            double[] mean = cell.meanCurve();
            List<?> names = cellValues(cell);
            for (int index : cell.failed() ? new int[0] : cell.logSpaced(CURVE_POINTS)) {
                csv.row(concat(
                        names,
                        List.of(cell.epochAt(index), Cell.rounded(mean[index])),
                        rows
                                ? List.of(cell.runs().stream()
                                        .mapToDouble(run -> rowScore(run, index))
                                        .average()
                                        .orElseThrow())
                                : List.of()));
            }
        }
    }

    private boolean hasRowCurves() {
        return study.cells().stream().flatMap(cell -> cell.runs().stream()).anyMatch(run -> run.rowCurve().length > 0);
    }

    private static double rowScore(Run run, int index) {
        float[] curve = run.rowCurve();
        return curve.length == 0 ? Double.NaN : Cell.rounded(curve[Math.max(0, Math.min(index, curve.length - 1))]);
    }

    private List<?> cellHeadings() {
        return concat(
                List.of("dataset"), List.copyOf(swept), List.of("train_size", "hidden", "rule", "batch_size", "rate"));
    }

    private List<?> cellValues(Cell cell) {
        Problem problem = cell.problem();
        return concat(
                List.of(problem.dataset()),
                swept.stream()
                        .map(key -> problem.swept()
                                .getOrDefault(key, cell.rule().swept().getOrDefault(key, "")))
                        .toList(),
                List.of(problem.trainSize(), problem.hidden(), cell.rule().label(), cell.batchSize(), cell.rate()));
    }

    private static List<?> concat(List<?>... parts) {
        List<Object> all = new ArrayList<>();
        for (List<?> part : parts) {
            all.addAll(part);
        }
        return all;
    }
}
