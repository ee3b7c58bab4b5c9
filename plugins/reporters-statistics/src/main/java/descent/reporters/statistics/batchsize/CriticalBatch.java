package descent.reporters.statistics.batchsize;

import descent.reporters.statistics.contest.Arrival;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.Search;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;

/**
 * updates = fewest · (1 + size / u): the updates that a target takes at batch size u.
 *
 * @param size where both updates and presentations are twice their least; a bound if outside the sizes fitted
 * @param fewest the updates that no batch size can go below
 */
record CriticalBatch(Estimate size, double fewest) {

    static final int FEWEST_SIZES = 3;

    /** Least squares on the logarithms, over the arrivals that were really timed; ascending batch sizes. */
    static CriticalBatch fit(List<Arrival> arrivals) {
        List<Arrival> timed = arrivals.stream().filter(CriticalBatch::uses).toList();
        double[] sizes = timed.stream()
                .mapToDouble(arrival -> arrival.cell().batchSize())
                .toArray();
        if (Arrays.stream(sizes).distinct().count() < FEWEST_SIZES) {
            return new CriticalBatch(Estimate.UNKNOWN, Double.NaN);
        }
        double[] updates =
                timed.stream().mapToDouble(arrival -> arrival.updates().value()).toArray();
        Estimate size = new Search(sizes[0], sizes[sizes.length - 1])
                .minimum(critical ->
                        Variance.of(logFewest(sizes, updates, critical)).getAsDouble());
        return new CriticalBatch(
                size,
                StrictMath.exp(Mean.of(logFewest(sizes, updates, size.value())).getAsDouble()));
    }

    static boolean uses(Arrival arrival) {
        return arrival.reached() && !arrival.atFirstScoring();
    }

    double updates(double batchSize) {
        return fewest * (1 + size.value() / batchSize);
    }

    /** The logarithm of the fewest updates that each point implies. They all agree if the model is exact. */
    private static double[] logFewest(double[] sizes, double[] updates, double critical) {
        return IntStream.range(0, sizes.length)
                .mapToDouble(i -> StrictMath.log(updates[i] / (1 + critical / sizes[i])))
                .toArray();
    }
}
