package descent.core.train;

import descent.api.report.Cell;
import descent.api.report.Status;
import descent.core.backend.NetState;
import descent.core.plan.Job;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run at the end of an epoch: its result if it has ended, and in any case all that is needed to go on from there.
 *
 * @param status null while the run is unfinished
 * @param best the weights at the best hold-out score; empty before the first scoring
 * @param bestIndex the position of that score in the curve, or −1
 */
public record Snapshot(
        @Nullable Status status,
        int epochs,
        NetState state,
        double[] best,
        int bestIndex,
        double bestScore,
        float[] curve,
        float[] rowCurve,
        double testScore,
        double trainLoss,
        double seconds,
        @Nullable String error) {

    /** A run that has not begun. */
    public static Snapshot start(Job job) {
        float[] none = {};
        return new Snapshot(
                null, 0, job.start(), new double[0], -1, Double.NaN, none, none, Double.NaN, Double.NaN, 0, null);
    }

    /** This run, stopped by {@code error}. */
    public Snapshot failed(String error) {
        return new Snapshot(
                Status.ERROR,
                epochs,
                state,
                best,
                bestIndex,
                Double.NaN,
                curve,
                rowCurve,
                Double.NaN,
                Double.NaN,
                seconds,
                error);
    }

    /**
     * What this snapshot of a run with another budget says of {@code job}: its result, a point to go on from, or
     * nothing. It says nothing if it went too far, or if its budget forced a scoring that the job would not make.
     */
    public Optional<Snapshot> towards(Job job) {
        boolean regular = curve.length == 0
                || Cell.epochAt(curve.length - 1, job.experiment().scoreEvery(), Integer.MAX_VALUE) <= epochs;
        if (status == Status.ERROR || epochs >= job.budget() || !regular) {
            return Optional.empty();
        }
        return Optional.of(
                status == Status.BUDGET
                        ? new Snapshot(
                                null,
                                epochs,
                                state,
                                best,
                                bestIndex,
                                bestScore,
                                curve,
                                rowCurve,
                                Double.NaN,
                                Double.NaN,
                                seconds,
                                null)
                        : this);
    }
}
