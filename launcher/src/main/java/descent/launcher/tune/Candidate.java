package descent.launcher.tune;

import descent.api.model.Activation;
import descent.api.model.Loss;
import descent.core.experiment.Network;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One way of training.
 *
 * @param rule as a manifest writes it
 */
record Candidate(Network network, Map<String, Object> rule) {
    private static final int SMALL_BATCH = 20;
    private static final int LARGE_BATCH = 100;

    /** The ways that {@code tune} tries, for data with this many {@code attributes}. */
    static List<Candidate> all(int attributes) {
        Network classic = Network.of(
                Integer.toString(Math.max(8, Math.min(2 * attributes, 64))), Activation.SIGMOID, Loss.SQUARED);
        Network small = Network.of("16", Activation.TANH, Loss.CROSS_ENTROPY);
        Network wide = Network.of("128", Activation.RELU, Loss.CROSS_ENTROPY);
        Network deep = Network.of("256-128", Activation.RELU, Loss.CROSS_ENTROPY);
        Map<String, Object> online = Map.of("use", "online");
        // Batch training takes the mean, so that a rate found on a sample of the rows suits all of them.
        return List.of(
                new Candidate(classic, online),
                new Candidate(classic, over("momentum", rule("batch", "reduction", "mean"))),
                new Candidate(small, online),
                new Candidate(small, over("adam", batches(SMALL_BATCH))),
                new Candidate(wide, batches(SMALL_BATCH)),
                new Candidate(wide, over("momentum", batches(LARGE_BATCH))),
                new Candidate(wide, over("rmsa", over("adam", batches(SMALL_BATCH)))),
                new Candidate(deep, over("rmsa", batches(SMALL_BATCH))),
                new Candidate(deep, over("rmsa", over("adam", batches(LARGE_BATCH)))));
    }

    private static Map<String, Object> batches(int size) {
        return rule("mini-batch", "size", size);
    }

    private static Map<String, Object> over(String wrapper, Map<String, Object> inner) {
        return rule(wrapper, "over", inner);
    }

    private static Map<String, Object> rule(String id, String setting, Object value) {
        Map<String, Object> rule = new LinkedHashMap<>(Map.of("use", id));
        rule.put(setting, value);
        return rule;
    }
}
