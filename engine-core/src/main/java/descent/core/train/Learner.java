package descent.core.train;

import descent.api.report.Cell;
import descent.api.report.Status;
import descent.core.backend.NetState;
import descent.core.backend.Nets;
import descent.core.experiment.Stop;
import descent.core.plan.Job;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One run while it trains: its curve, its best weights so far, and the verdict on when it stops. */
final class Learner {
    final Job job;
    NetState state;
    int epochs;
    double seconds;

    @Nullable
    Status status;

    private float[] curve;
    private float[] rowCurve;
    private int scorings;
    private boolean scored;
    private double[] best;
    private int bestIndex;
    private double bestScore;
    private double lastScore = Double.NaN;

    Learner(Job job, Snapshot from) {
        this.job = job;
        state = from.state();
        epochs = from.epochs();
        seconds = from.seconds();
        curve = from.curve();
        rowCurve = from.rowCurve();
        scorings = curve.length;
        scored = rowCurve.length > 0;
        best = from.best();
        bestIndex = from.bestIndex();
        bestScore = from.bestScore();
    }

    int scorings() {
        return scorings;
    }

    double[] best() {
        return best;
    }

    /** Records network {@code net}'s place in {@code scores}. */
    void record(Scores scores, Nets nets, int net) {
        lastScore = scores.own()[net];
        if (!Double.isFinite(lastScore)) {
            throw new IllegalStateException("the dataset's scorer gave " + lastScore);
        }
        scored = scores.byScorer();
        if (bestIndex < 0 || lastScore > bestScore) {
            bestIndex = scorings;
            bestScore = lastScore;
            best = nets.weights(net);
        }
        append(lastScore, scores.rows()[net]);
    }

    private void append(double own, double rows) {
        if (scorings == curve.length) {
            curve = Arrays.copyOf(curve, 2 * scorings + 16);
        }
        curve[scorings] = (float) own;
        if (scored) {
            rowCurve = rowCurve.length == curve.length ? rowCurve : Arrays.copyOf(rowCurve, curve.length);
            rowCurve[scorings] = (float) rows;
        }
        scorings++;
    }

    void diverge() {
        status = Status.DIVERGED;
        if (job.sample().facts().holdoutRows() > 0) {
            append(job.sample().facts().chance(), Double.NaN);
        }
    }

    /** Decides, at the end of an epoch, whether the run is over. */
    void judge(double trainAccuracy) {
        if (status != null) {
            return;
        }
        Stop stop = job.experiment().stop();
        if (atLeast(trainAccuracy, stop.trainAccuracy()) || atLeast(lastScore, stop.holdoutAccuracy())) {
            status = Status.REACHED;
        } else if (stop.patience() != null && bestIndex >= 0 && waited() >= stop.patience()) {
            status = Status.PATIENCE;
        } else if (epochs >= job.budget()) {
            status = Status.BUDGET;
        }
    }

    /** The epochs from the best scoring to the last one: without a scoring there is no news of a better score. */
    private double waited() {
        double every = job.experiment().scoreEvery();
        return Cell.epochAt(scorings - 1, every, epochs) - Cell.epochAt(bestIndex, every, epochs) + 1e-9;
    }

    private static boolean atLeast(double score, @Nullable Double target) {
        return target != null && score >= target;
    }

    Snapshot snapshot(double testScore, double trainLoss) {
        return new Snapshot(
                status,
                epochs,
                state,
                best,
                bestIndex,
                bestScore,
                Arrays.copyOf(curve, scorings),
                Arrays.copyOf(rowCurve, scored ? scorings : 0),
                testScore,
                trainLoss,
                seconds,
                null);
    }
}
