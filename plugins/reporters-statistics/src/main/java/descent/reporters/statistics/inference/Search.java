package descent.reporters.statistics.inference;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/**
 * Fits one positive parameter, on a grid that is even on a log scale from {@code low} to {@code high}. A caller that
 * searches one grid many times can keep its work by the index.
 */
public record Search(double low, double high) {
    private static final int SCAN = 8;
    private static final int HALVINGS = 8;

    /** The index of {@code high}. */
    public static final int LAST = SCAN << HALVINGS;

    /** The value at {@code index}. At either end it is a bound, since the data may prefer a value outside. */
    public Estimate at(int index) {
        if (index == 0) {
            return new Estimate(low, Bound.UPPER);
        }
        return index == LAST
                ? new Estimate(high, Bound.LOWER)
                : Estimate.exact(low * StrictMath.exp(index * StrictMath.log(high / low) / LAST));
    }

    /** The value whose {@code error} is least. */
    public Estimate minimum(DoubleUnaryOperator error) {
        return at(least(index -> error.applyAsDouble(at(index).value())));
    }

    /** The index whose {@code error} is least: a coarse scan, then ever smaller steps about the best. */
    public static int least(IntToDoubleFunction error) {
        int best = 0;
        double least = error.applyAsDouble(0);
        for (int step = LAST / SCAN, reach = LAST; step > 0; step /= 2, reach = step) {
            int centre = best;
            for (int index = Math.max(0, centre - reach); index <= Math.min(LAST, centre + reach); index += step) {
                double candidate = index == centre ? least : error.applyAsDouble(index);
                if (candidate < least) {
                    least = candidate;
                    best = index;
                }
            }
        }
        return best;
    }
}
