package descent.reporters.statistics;

import descent.api.report.Cell;

/** When a contender reached a target, and in which cell. The epochs are a lower bound if it never did. */
record Arrival(Cell cell, Estimate epochs) {

    boolean reached() {
        return !epochs.isBound();
    }

    /** Whether the first scoring already showed the target, so that the true time may be much shorter. */
    boolean atFirstScoring() {
        return reached() && epochs.value() <= (cell.problem().holdoutSize() > 0 ? cell.epochAt(0) : 1);
    }

    Estimate presentations() {
        return epochs.with(Math.rint(epochs.value() * cell.problem().trainSize()));
    }

    /** The weight updates so far, with the short batch that ends each epoch; at least one. */
    Estimate updates() {
        double perEpoch = (double) cell.problem().trainSize() / cell.batchSize();
        double whole = Math.floor(epochs.value());
        double partial = Math.floor((epochs.value() - whole) * perEpoch + 1e-6);
        return epochs.with(Math.max(1, whole * Math.ceil(perEpoch) + partial));
    }
}
