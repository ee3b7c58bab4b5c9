package descent.api.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The trials of one rule at one rate on one problem.
 *
 * @param problem the dataset and network
 * @param rule the update rule
 * @param batchSize instances in each update of the first epoch, N at most
 * @param rate the learning rate
 * @param budget the most epochs that a run may take
 * @param scoreEvery the epochs between scorings
 * @param runs one for each trial, in order; trial t of every cell of a problem had the same data and starting weights
 */
public record Cell(
        Problem problem, Rule rule, int batchSize, double rate, int budget, double scoreEvery, List<Run> runs) {

    /** Curves are stored as floats, so means of their scores that are this close are truly equal. */
    public static final double TIE = 1e-7;

    /** A score that comes from curves, without the decimals that are only the noise of storing it. */
    public static double rounded(double score) {
        // Adding zero turns −0 into 0.
        return Math.rint(score * 1e7) / 1e7 + 0.0;
    }

    /** Whether a run ended in an error. Such a cell should be left out of comparisons, and named. */
    public boolean failed() {
        return runs.stream().anyMatch(run -> run.status() == Status.ERROR);
    }

    /** The number of scorings in the longest run; 0 without a hold-out set. */
    public int scorings() {
        return runs.stream().mapToInt(run -> run.curve().length).max().orElse(0);
    }

    /** The epoch of the scoring at {@code index}, which counts from 0. */
    public double epochAt(int index) {
        return epochAt(index, scoreEvery, budget);
    }

    /** The epoch of a scoring: a multiple of {@code scoreEvery} with its rounding error removed, or the last epoch. */
    public static double epochAt(int index, double scoreEvery, int budget) {
        return Math.min(budget, Math.rint((index + 1) * scoreEvery * 1e9) / 1e9);
    }

    /**
     * The hold-out score of {@code run} at any scoring of this cell. A run that has stopped keeps its last score. That
     * is chance if it diverged.
     */
    public double score(Run run, int index) {
        float[] curve = run.curve();
        return curve.length == 0 ? problem.chance() : curve[Math.min(index, curve.length - 1)];
    }

    /** The mean of {@link #score} over the trials, at each scoring. */
    public double[] meanCurve() {
        double[] mean = new double[scorings()];
        for (Run run : runs) {
            for (int index = 0; index < mean.length; index++) {
                mean[index] += score(run, index);
            }
        }
        Arrays.setAll(mean, index -> mean[index] / runs.size());
        return mean;
    }

    /** This cell with each run's {@link Run#rowCurve()} in the place of its curve. */
    public Cell byRow() {
        return new Cell(
                problem,
                rule,
                batchSize,
                rate,
                budget,
                scoreEvery,
                runs.stream().map(Run::byRow).toList());
    }

    /** The indices of about {@code points} scorings, evenly spaced in log epoch, with the first and the last. */
    public int[] logSpaced(int points) {
        int count = scorings();
        return count <= points
                ? IntStream.range(0, count).toArray()
                : IntStream.range(0, points)
                        .map(k -> (int) Math.round(StrictMath.pow(count, k / (points - 1.0))) - 1)
                        .distinct()
                        .toArray();
    }
}
