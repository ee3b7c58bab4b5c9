package descent.reporters.diagnostics;

import descent.api.report.Cell;
import descent.api.report.Problem;
import descent.api.report.Replays;
import descent.api.report.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How one rule ended at each of its rates.
 *
 * @param cells by falling rate
 * @param endings for each cell, the trials' mean last hold-out score; without a hold-out set, their mean training loss
 * @param trained the index of the largest rate that trained; negative if none did
 */
record RateSweep(List<Cell> cells, double[] endings, int trained) {
    static final String TRAINED = "A rate trained if no trial diverged and the mean last hold-out score (without a"
            + " hold-out set, the training loss) made 90% of the rule's best progress, and half of any rule's.";

    /** The sweep of each rule of {@code subject}. */
    static List<RateSweep> of(Subject subject, Replays replays) {
        Problem problem = subject.problem();
        ToDoubleFunction<Cell> progress;
        if (problem.holdoutSize() > 0) {
            progress = cell -> ending(cell) - problem.chance();
        } else {
            double startingLoss = subject.surface(replays).loss(subject.start(replays)) / problem.trainSize();
            progress = cell -> startingLoss - ending(cell);
        }
        double bestOfAll = best(subject.rules().stream().flatMap(List::stream).toList(), progress);
        List<RateSweep> sweeps = new ArrayList<>();
        for (List<Cell> cells : subject.rules()) {
            double needed = Math.max(0.9 * best(cells, progress), 0.5 * bestOfAll);
            int trained = IntStream.range(0, cells.size())
                    .filter(k -> needed > 0 && finite(cells.get(k)) && progress.applyAsDouble(cells.get(k)) >= needed)
                    .findFirst()
                    .orElse(-1);
            sweeps.add(new RateSweep(
                    cells, cells.stream().mapToDouble(RateSweep::ending).toArray(), trained));
        }
        return sweeps;
    }

    /** The cell to replay: the largest rate that trained, or else the smallest of all. */
    Cell followed() {
        return cells.get(trained < 0 ? cells.size() - 1 : trained);
    }

    /** The largest rate that trained, or NaN. */
    double trainedRate() {
        return trained < 0 ? Double.NaN : cells.get(trained).rate();
    }

    /** The next rate above that one, or NaN. */
    double failedRate() {
        return trained < 1 ? Double.NaN : cells.get(trained - 1).rate();
    }

    private static double ending(Cell cell) {
        int last = cell.scorings() - 1;
        return cell.runs().stream()
                .collect(Collectors.averagingDouble(
                        run -> cell.problem().holdoutSize() > 0 ? cell.score(run, last) : run.trainLoss()));
    }

    private static double best(List<Cell> cells, ToDoubleFunction<Cell> progress) {
        return cells.stream()
                .filter(RateSweep::finite)
                .mapToDouble(progress)
                .max()
                .orElse(0);
    }

    private static boolean finite(Cell cell) {
        return cell.runs().stream().noneMatch(run -> run.status() == Status.DIVERGED);
    }
}
