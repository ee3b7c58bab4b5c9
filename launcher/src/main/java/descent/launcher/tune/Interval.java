package descent.launcher.tune;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.TDistribution;

/** An estimate with its 95% interval, whose ends are NaN where there is too little to go on. */
record Interval(double value, double low, double high) {
    private static final double Z = 1.959964;

    /** Student's interval for the mean. */
    static Interval ofMean(double[] values) {
        int n = values.length;
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        double half = n < 2
                ? Double.NaN
                : TDistribution.of(n - 1).inverseCumulativeProbability(0.975) * Math.sqrt(squares / (n - 1) / n);
        return new Interval(mean, mean - half, mean + half);
    }

    /** The same for the geometric mean. */
    static Interval ofGeometricMean(double[] values) {
        return ofMean(Arrays.stream(values).map(Math::log).toArray()).map(Math::exp);
    }

    /** Wilson's interval for a share. */
    static Interval ofShare(int hits, int count) {
        double share = (double) hits / count;
        double centre = (hits + Z * Z / 2) / (count + Z * Z);
        double half = Z * Math.sqrt(count * share * (1 - share) + Z * Z / 4) / (count + Z * Z);
        return new Interval(share, centre - half, centre + half);
    }

    Interval map(DoubleUnaryOperator rising) {
        return new Interval(rising.applyAsDouble(value), rising.applyAsDouble(low), rising.applyAsDouble(high));
    }

    boolean excludes(double point) {
        return low > point || high < point;
    }

    /** The two ends, or nothing. */
    String range(DoubleFunction<String> spelling) {
        return Double.isNaN(low) ? "" : spelling.apply(low) + " to " + spelling.apply(high);
    }
}
