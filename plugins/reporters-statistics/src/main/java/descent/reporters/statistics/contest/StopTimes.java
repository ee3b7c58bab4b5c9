package descent.reporters.statistics.contest;

import descent.api.report.Cell;
import descent.api.report.Status;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Progress judged by when runs reached their stopping target: the score is 0 until the median run has, and 1 from then
 * on. A run that never did counts as infinitely slow, so failures cannot flatter a cell.
 */
public final class StopTimes implements Progress {

    private final Cell cell;
    private final double[] epochs;
    private final int[] fastestFirst;

    public StopTimes(Cell cell) {
        this.cell = cell;
        double rows = cell.problem().trainSize();
        epochs = cell.runs().stream()
                .mapToDouble(
                        run -> run.status() == Status.REACHED ? run.presentations() / rows : Double.POSITIVE_INFINITY)
                .toArray();
        fastestFirst = IntStream.range(0, epochs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(trial -> epochs[trial]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** How many of the cell's runs reached their target. */
    public static long reached(Cell cell) {
        return cell.runs().stream()
                .filter(run -> run.status() == Status.REACHED)
                .count();
    }

    @Override
    public Cell cell() {
        return cell;
    }

    @Override
    public double highest(int[] sample, double floor) {
        return Math.max(floor, peak(sample).score());
    }

    @Override
    public double epochsTo(double level, int[] sample) {
        return median(sample);
    }

    @Override
    public Peak peak(int[] sample) {
        double median = median(sample);
        return Double.isFinite(median) ? new Peak(cell, 1, median, false) : new Peak(cell, 0, cell.budget(), true);
    }

    private double median(int[] sample) {
        return (ranked((epochs.length - 1) / 2, sample) + ranked(epochs.length / 2, sample)) / 2;
    }

    private double ranked(int rank, int[] sample) {
        int place = 0;
        for (int passed = sample[fastestFirst[0]]; passed <= rank; passed += sample[fastestFirst[place]]) {
            place++;
        }
        return epochs[fastestFirst[place]];
    }
}
