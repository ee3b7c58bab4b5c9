package descent.core.backend;

import descent.api.model.Shape;
import java.util.Arrays;
import java.util.Map;

/**
 * One network between two updates.
 *
 * @param weights in the order of {@link Shape}
 * @param memory the arrays that the rule's steps keep, by {@link Stepper#key}
 * @param updates how many updates have been made
 */
public record NetState(double[] weights, Map<Integer, float[]> memory, long updates) {
    public static NetState of(double[] weights) {
        return new NetState(weights, Map.of(), 0);
    }

    public boolean finite() {
        return Arrays.stream(weights).allMatch(Double::isFinite);
    }
}
