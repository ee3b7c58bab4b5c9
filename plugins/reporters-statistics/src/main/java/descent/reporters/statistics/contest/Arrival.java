package descent.reporters.statistics.contest;

import descent.api.report.Cell;
import descent.reporters.statistics.inference.Estimate;

/** When a contender reached a target, and in which cell. The epochs are a lower bound if it never did. */
public record Arrival(Cell cell, Estimate epochs) {

    public boolean reached() {
        return !epochs.isBound();
    }

    /** Whether the first scoring already showed the target, so that the true time may be much shorter. */
    public boolean atFirstScoring() {
        return reached() && epochs.value() <= (cell.problem().holdoutSize() > 0 ? cell.epochAt(0) : 1);
    }

    public Estimate presentations() {
        return epochs.with(Math.rint(epochs.value() * cell.problem().trainSize()));
    }

    /** The presentations made when it was scored: a scoring within an epoch follows the last whole instance. */
    public Estimate presented() {
        return epochs.with(Math.floor(epochs.value() * cell.problem().trainSize() + 1e-6));
    }

    /** The weight updates so far, with the short batch that ends each epoch; at least one. */
    public Estimate updates() {
        double perEpoch = (double) cell.problem().trainSize() / cell.batchSize();
        double whole = Math.floor(epochs.value());
        double partial = Math.floor((epochs.value() - whole) * perEpoch + 1e-6);
        return epochs.with(Math.max(1, whole * Math.ceil(perEpoch) + partial));
    }
}
