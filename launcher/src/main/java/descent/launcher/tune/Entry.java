package descent.launcher.tune;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Status;
import descent.core.experiment.Network;
import descent.core.plan.Contest;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A candidate at one rate, with its results so far.
 *
 * @param cell its trials in the last round that it took part in
 */
record Entry(Candidate candidate, Contest contest, Cell cell) {
    /** Curves are smoothed over this many epochs, so that one lucky epoch does not win. */
    private static final int SMOOTHING = 3;

    String network() {
        Network network = candidate.network();
        return network.hidden() + " " + Text.of(network.activation()) + ", " + Text.of(network.loss());
    }

    String name() {
        return cell.rule().label() + " at rate " + Text.number(cell.rate()) + " on " + network();
    }

    /** The mean hold-out curve, smoothed. */
    double[] curve() {
        double[] mean = cell.meanCurve();
        return IntStream.range(0, mean.length)
                .mapToDouble(index -> smoothed(k -> mean[k], index))
                .toArray();
    }

    /** The epoch at which that curve peaks. */
    int epochs() {
        double[] curve = curve();
        int best = 0;
        for (int index = 1; index < curve.length; index++) {
            best = curve[index] > curve[best] ? index : best;
        }
        return best + 1;
    }

    private static double smoothed(IntToDoubleFunction curve, int index) {
        return IntStream.range(0, SMOOTHING)
                .mapToDouble(back -> curve.applyAsDouble(Math.max(0, index - back)))
                .average()
                .orElseThrow();
    }

    /** Each trial's hold-out accuracy around that epoch. */
    double[] accuracies() {
        int index = epochs() - 1;
        return cell.runs().stream()
                .mapToDouble(run -> smoothed(k -> cell.score(run, k), index))
                .toArray();
    }

    double accuracy() {
        return Arrays.stream(accuracies()).average().orElseThrow();
    }

    /** The seconds that each trial took to come within {@code tolerance} of its own accuracy at the peak. */
    double[] seconds(double tolerance) {
        double[] accuracies = accuracies();
        double perEpoch = cell.runs().stream()
                .mapToDouble(run -> run.seconds() / Math.max(1, run.epochs()))
                .min()
                .orElseThrow();
        return IntStream.range(0, accuracies.length)
                .mapToDouble(trial -> perEpoch
                        * IntStream.range(0, cell.scorings())
                                .filter(index ->
                                        cell.score(cell.runs().get(trial), index) >= accuracies[trial] - tolerance)
                                .map(index -> index + 1)
                                .findFirst()
                                .orElse(cell.budget()))
                .toArray();
    }

    /** Whether every trial stopped of its own accord, so that a larger budget would change nothing. */
    boolean settled() {
        return cell.runs().stream().noneMatch(run -> run.status() == Status.BUDGET);
    }
}
