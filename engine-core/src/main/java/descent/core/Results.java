package descent.core;

import descent.api.model.Model;
import descent.api.report.Reporter;
import descent.api.report.Run;
import descent.api.report.Study;
import descent.core.plan.Plan;
import descent.core.store.Store;
import descent.core.sweep.Replayer;
import java.util.function.Supplier;

/** The results of one experiment. Close them to release their store. */
public final class Results implements AutoCloseable {
    private final Store store;
    private final Study study;

    Results(Store store, Supplier<Plan> planner) {
        this.store = store;
        try {
            study = store.study(new Replayer(planner, store.contents()));
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Every cell with its runs. A {@link Reporter} can analyse it. */
    public Study study() {
        return study;
    }

    /** The model of the only run, or of the first trial of the cell with the best mean hold-out score. */
    public Model bestModel() {
        return store.model(null);
    }

    /** The model of {@code run}, at its best hold-out epoch. */
    public Model model(Run run) {
        return store.model(run.id());
    }

    @Override
    public void close() {
        store.close();
    }
}
