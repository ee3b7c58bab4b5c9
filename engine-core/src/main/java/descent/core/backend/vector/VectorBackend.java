package descent.core.backend.vector;

import static descent.core.backend.vector.Simd.LANES;
import static descent.core.backend.vector.Simd.roundUp;

import descent.api.model.Shape;
import descent.core.backend.Architecture;
import descent.core.backend.Backend;
import descent.core.backend.NetState;
import descent.core.backend.Nets;
import descent.core.backend.Recipe;
import java.util.List;

/** Opens one network with its units in the lanes, and several with one in each lane. */
public final class VectorBackend implements Backend {
    @Override
    public String name() {
        return "vector";
    }

    @Override
    public int capacity() {
        return LANES;
    }

    @Override
    public double cycles(Architecture architecture, Recipe recipe, int nets) {
        Shape shape = architecture.shape();
        int cell = nets > 1 ? LANES : 1;
        double products = 0;
        double units = 0;
        for (int l = 0; l < shape.layers(); l++) {
            double vectors = (double) roundUp(shape.units(l) * cell, LANES) / LANES;
            products += 2 * vectors * (shape.inputs(l) + 1);
            products += l == 0 ? 0 : (double) roundUp(shape.inputs(l) * cell, LANES) / LANES * shape.units(l);
            units += vectors;
        }
        double cycles = 0.65 * products + 9 * units + 20 + (200 + products) / recipe.batchSize();
        return nets > 1 && shape.weights() > Integer.getInteger("lw", 2048)
                ? 100 * cycles
                : Boolean.getBoolean("lanes") && nets > 1 ? 1 : cycles;
    }

    @Override
    public Nets open(Architecture architecture, Recipe recipe, List<NetState> states) {
        return new VectorNets(architecture, states.size() > 1 ? new RunLanes() : new UnitLanes(), recipe, states);
    }
}
