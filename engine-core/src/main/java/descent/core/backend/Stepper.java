package descent.core.backend;

import descent.api.rule.Step;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Runs a rule's steps for one network, and owns what they remember. */
public final class Stepper implements Step.Context {
    private static final int SLOTS = 16;

    private final Map<Integer, float[]> memory = new TreeMap<>();
    private final int size;
    private final Supplier<float[]> weights;
    private int step;
    private long update;
    private float rate;

    /** Continues from {@code state}; {@code weights} gives a copy of the network's weights when a step asks. */
    public Stepper(NetState state, Supplier<float[]> weights) {
        state.memory().forEach((key, values) -> memory.put(key, values.clone()));
        this.size = state.weights().length;
        this.weights = weights;
    }

    /** Names state array {@code slot} of the step at position {@code step}. */
    public static int key(int step, int slot) {
        return step * SLOTS + slot;
    }

    /** Passes {@code change} through {@code steps}, for the update of this number and rate. */
    public void apply(List<Step> steps, float[] change, long update, double rate) {
        this.update = update;
        this.rate = (float) rate;
        for (step = 0; step < steps.size(); step++) {
            steps.get(step).apply(change, this);
        }
    }

    /** A copy of all that the steps remember. */
    public Map<Integer, float[]> memory() {
        Map<Integer, float[]> copy = new TreeMap<>();
        memory.forEach((key, values) -> copy.put(key, values.clone()));
        return copy;
    }

    @Override
    public float[] state(int slot) {
        int key = key(step, Objects.checkIndex(slot, SLOTS));
        float[] values = memory.get(key);
        if (values == null) {
            values = new float[size];
            memory.put(key, values);
        }
        return values;
    }

    @Override
    public long update() {
        return update;
    }

    @Override
    public float rate() {
        return rate;
    }

    @Override
    public float[] weights() {
        return weights.get();
    }
}
