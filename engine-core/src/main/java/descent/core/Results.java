package descent.core;

import descent.api.model.Model;
import descent.api.report.Reporter;
import descent.api.report.Run;
import descent.api.report.Study;
import descent.core.plan.Plan;
import descent.core.store.Store;
import descent.core.sweep.Replayer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The results of one experiment. Close them to release their store. */
public final class Results implements AutoCloseable {
    private final Store store;
    private final Study study;

    Results(Store store, Supplier<Plan> planner) {
        this.store = store;
        try {
            study = store.study(new Replayer(planner, store.contents()));
            store.commit();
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
        return model((String) null);
    }

    /** The model of {@code run}, at its best hold-out epoch. */
    public Model model(Run run) {
        return model(run.id());
    }

    private Model model(@Nullable String id) {
        try {
            return store.model(id);
        } finally {
            // Ends the read, whose lock would keep others from writing to the folder.
            store.commit();
        }
    }

    @Override
    public void close() {
        store.close();
    }
}
