package descent.reporters.statistics.inference;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** Fits one positive parameter. */
public final class Search {

    private static final int SCAN = 8;
    private static final int HALVINGS = 8;

    private Search() {}

    /**
     * Where {@code error} is least between {@code low} and {@code high}: a coarse scan on a log scale, then ever
     * smaller steps about the best. At either end it is a bound, since the data may prefer a value outside.
     */
    public static Estimate minimum(DoubleUnaryOperator error, double low, double high) {
        int last = SCAN << HALVINGS;
        double unit = StrictMath.log(high / low) / last;
        IntToDoubleFunction value = index -> low * StrictMath.exp(index * unit);
        int best = 0;
        double least = error.applyAsDouble(low);
        for (int step = last / SCAN, reach = last; step > 0; step /= 2, reach = step) {
            int centre = best;
            for (int index = Math.max(0, centre - reach); index <= Math.min(last, centre + reach); index += step) {
                double candidate = index == centre ? least : error.applyAsDouble(value.applyAsDouble(index));
                if (candidate < least) {
                    least = candidate;
                    best = index;
                }
            }
        }
        if (best == 0) {
            return new Estimate(low, Bound.UPPER);
        }
        return best == last ? new Estimate(high, Bound.LOWER) : Estimate.exact(value.applyAsDouble(best));
    }
}
