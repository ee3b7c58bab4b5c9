package descent.reporters.statistics.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Seeded resamples of a study's trials, or of its datasets. A sample is how often each unit counts. Every figure of a
 * study uses the same draws, which keeps rules paired and lets one figure be derived from others draw by draw.
 */
public final class Bootstrap {

    public static final int FEWEST_UNITS = 5;
    private static final int DRAWS = 999;

    private final int[] whole;
    private final List<int[]> draws = new ArrayList<>();
    private final double tail;

    public Bootstrap(long seed, int units) {
        whole = new int[units];
        Arrays.fill(whole, 1);
        Random random = new Random(seed);
        while (units >= FEWEST_UNITS && draws.size() < DRAWS) {
            int[] counts = new int[units];
            random.ints(units, 0, units).forEach(unit -> counts[unit]++);
            draws.add(counts);
        }
        tail = draws.isEmpty() ? 0 : tail(units);
    }

    /**
     * The share of replicates beyond each end of an interval. Plain 2.5% tails cover too seldom with ten trials, so
     * they are widened as Student's t widens a normal interval: the expanded percentile interval.
     */
    private static double tail(int units) {
        double t = TDistribution.of(units - 1).inverseCumulativeProbability(0.025);
        return NormalDistribution.of(0, 1).cumulativeProbability(t * Math.sqrt(units / (units - 1.0)));
    }

    /** The sample that was observed: each unit once. */
    public int[] whole() {
        return whole;
    }

    /** None if there are too few units. */
    public List<int[]> draws() {
        return draws;
    }

    /** A statistic of the whole sample, with the interval of its values on the draws. */
    public Measured measure(Function<int[], Estimate> statistic) {
        return measure(statistic.apply(whole), draws.stream().map(statistic).toList());
    }

    /** A function of figures that were measured on this bootstrap. It receives their values in the same order. */
    public Measured derive(List<Measured> figures, ToDoubleFunction<double[]> function) {
        double[] observed = figures.stream().mapToDouble(Measured::value).toArray();
        List<Estimate> replicates = IntStream.range(0, draws.size())
                .mapToObj(draw -> figures.stream()
                        .mapToDouble(figure -> figure.replicates()[draw])
                        .toArray())
                .map(values -> Estimate.exact(function.applyAsDouble(values)))
                .toList();
        return measure(Estimate.exact(function.applyAsDouble(observed)), replicates);
    }

    /** An end of the interval is itself a bound if more replicates than its tail holds may lie beyond it. */
    public Measured measure(Estimate observed, List<Estimate> replicates) {
        double[] values = replicates.stream().mapToDouble(Estimate::value).toArray();
        double[] sorted = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        if (sorted.length == 0 || !observed.known()) {
            return new Measured(observed, Estimate.UNKNOWN, Estimate.UNKNOWN, values);
        }
        int beyond = Math.max(0, (int) (tail * (sorted.length + 1)) - 1);
        boolean openBelow = replicates.stream().filter(Estimate::mayBeLower).count() > beyond;
        boolean openAbove = replicates.stream().filter(Estimate::mayBeHigher).count() > beyond;
        return new Measured(
                observed,
                new Estimate(sorted[beyond], openBelow ? Bound.UPPER : Bound.EXACT),
                Estimate.of(sorted[sorted.length - 1 - beyond], openAbove),
                values);
    }
}
