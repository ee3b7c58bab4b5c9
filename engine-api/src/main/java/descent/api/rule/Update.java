package descent.api.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The updates of one epoch. Each reduces −∂E/∂w over {@code batchSize} instances to a change G, passes G through the
 * {@code steps} in order, and adds r·G to the weights. Start from {@link #every} and add to it.
 *
 * @param batchSize instances in each update; more than the training set means all of it, and the last may be short
 * @param reduction whether G is a sum or a mean
 * @param rate a rate that replaces the run's own, or null
 * @param schedule a factor on the rate, given the number of instances presented before the update; null means 1
 * @param steps what transforms G, innermost first
 */
public record Update(
        int batchSize,
        Reduction reduction,
        @Nullable Double rate,
        @Nullable LongToDoubleFunction schedule,
        List<Step> steps) {

    /** Checks the batch size. */
    public Update {
        if (batchSize < 1) {
            throw new IllegalArgumentException("an update needs at least one instance, not " + batchSize);
        }
        steps = List.copyOf(steps);
    }

    /** w += r·G after every {@code batchSize} instances, where G is their sum. */
    public static Update every(int batchSize) {
        return every(batchSize, Reduction.SUM);
    }

    /** w += r·G after every {@code batchSize} instances. */
    public static Update every(int batchSize, Reduction reduction) {
        return new Update(batchSize, reduction, null, null, List.of());
    }

    /** These updates at {@code rate} instead of the run's rate. */
    public Update atRate(double rate) {
        return new Update(batchSize, reduction, rate, schedule, steps);
    }

    /** These updates with the rate multiplied by {@code factor} of the number of instances presented before each. */
    public Update scaled(LongToDoubleFunction factor) {
        LongToDoubleFunction inner = schedule;
        LongToDoubleFunction product = inner == null ? factor : k -> inner.applyAsDouble(k) * factor.applyAsDouble(k);
        return new Update(batchSize, reduction, rate, product, steps);
    }

    /** These updates with {@code step} applied after the steps so far. */
    public Update then(Step step) {
        List<Step> all = new ArrayList<>(steps);
        all.add(step);
        return new Update(batchSize, reduction, rate, schedule, all);
    }
}
