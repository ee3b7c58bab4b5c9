package descent.reporters.statistics.scaling;

import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.PowerLaw;
import descent.reporters.statistics.inference.Search;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * Tesauro's T = A·S^γ + B·(S_c − S)^(−q), fitted by least squares on relative errors. A and B are solved exactly for
 * each γ, q and S_c that three nested searches try.
 *
 * @param law A and γ
 * @param excess B
 * @param critical S_c, the size at which the time becomes infinite
 * @param power q
 * @param largest the largest size in the fit
 * @param error the sum of squared relative errors
 */
record Divergence(PowerLaw law, double excess, Estimate critical, Estimate power, double largest, double error) {

    /** The second term has three parameters, so it takes three sizes to fix them. */
    private static final int FEWEST_PAST_KNEE = 3;

    /** Empty unless time rises with size, and enough sizes past the knee were still learned. */
    static Optional<Divergence> fit(double[] sizes, List<Estimate> times, SizeLaw below) {
        int end = below.to();
        while (end < sizes.length && !times.get(end).isBound()) {
            end++;
        }
        if (end - below.to() < FEWEST_PAST_KNEE || below.law().exponent() <= 0) {
            return Optional.empty();
        }
        Points points = new Points(
                Arrays.copyOfRange(sizes, below.from(), end),
                times.subList(below.from(), end).stream()
                        .mapToDouble(Estimate::value)
                        .toArray(),
                below.law().exponent());
        return Optional.of(points.best()).filter(fit -> Double.isFinite(fit.error));
    }

    double at(double size) {
        return law.at(size) + excess * StrictMath.pow(critical.value() - size, -power.value());
    }

    private static final class Points {
        private final double[] sizes;
        private final double[] times;
        private final double largest;
        private final double roughExponent;
        /** S^γ / T by γ, since the innermost search tries the same few again and again. */
        private final Map<Double, double[]> regularTerms = new HashMap<>();

        Points(double[] sizes, double[] times, double roughExponent) {
            this.sizes = sizes;
            this.times = times;
            this.largest = sizes[sizes.length - 1];
            this.roughExponent = roughExponent;
        }

        /** Searching the gap to the largest size, not S_c itself, resolves a critical size just beyond it. */
        Divergence best() {
            return least(gap -> bestFor(gap.with(largest + gap.value())), largest / 100, largest * 10);
        }

        private Divergence bestFor(Estimate critical) {
            return least(power -> bestFor(critical, power), 0.25, 8);
        }

        private Divergence bestFor(Estimate critical, Estimate power) {
            double[] singular = relative(size -> StrictMath.pow(critical.value() - size, -power.value()));
            return least(
                    gamma -> solve(gamma.value(), singular, critical, power), roughExponent / 1.5, roughExponent * 1.5);
        }

        private static Divergence least(Function<Estimate, Divergence> fit, double low, double high) {
            return fit.apply(Search.minimum(value -> fit.apply(Estimate.exact(value)).error, low, high));
        }

        private double[] relative(DoubleUnaryOperator term) {
            double[] shares = new double[sizes.length];
            Arrays.setAll(shares, i -> term.applyAsDouble(sizes[i]) / times[i]);
            return shares;
        }

        /** The two normal equations for A and B. */
        private Divergence solve(double gamma, double[] singular, Estimate critical, Estimate power) {
            double[] regular = regularTerms.computeIfAbsent(gamma, it -> relative(size -> StrictMath.pow(size, it)));
            double aa = 0;
            double ab = 0;
            double bb = 0;
            double a1 = 0;
            double b1 = 0;
            for (int i = 0; i < sizes.length; i++) {
                aa += regular[i] * regular[i];
                ab += regular[i] * singular[i];
                bb += singular[i] * singular[i];
                a1 += regular[i];
                b1 += singular[i];
            }
            double determinant = aa * bb - ab * ab;
            double a = (a1 * bb - b1 * ab) / determinant;
            double b = (b1 * aa - a1 * ab) / determinant;
            double error = a > 0 && b > 0 ? sizes.length - a * a1 - b * b1 : Double.POSITIVE_INFINITY;
            // A steeper q fits with a more distant S_c, so a limit on q limits S_c the same way.
            Estimate limited = new Estimate(critical.value(), critical.bound().and(power.bound()));
            return new Divergence(new PowerLaw(a, gamma), b, limited, power, largest, error);
        }
    }
}
