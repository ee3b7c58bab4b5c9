package descent.api.report;

import org.jspecify.annotations.Nullable;

/**
 * One trial of a cell. A score that does not exist is NaN.
 *
 * @param id stays the same wherever and whenever the run is trained
 * @param trial counts from 1
 * @param status why it ended
 * @param epochs the epochs that it took
 * @param presentations the instances that it was shown
 * @param bestEpoch the earliest epoch with the best hold-out score; the last, without a hold-out set
 * @param holdoutAccuracy the hold-out score at the best epoch
 * @param testAccuracy the test score at the best epoch
 * @param trainLoss the mean loss over the training rows, at the last weights
 * @param seconds its share of the time spent training
 * @param curve the hold-out score at each scoring; see {@link Cell#epochAt(int)}
 * @param rowCurve the share of hold-out rows classified correctly at each scoring, where the dataset has a scorer of
 *     its own; else empty
 * @param error what went wrong, if the status is {@link Status#ERROR}
 */
public record Run(
        String id,
        int trial,
        Status status,
        int epochs,
        long presentations,
        double bestEpoch,
        double holdoutAccuracy,
        double testAccuracy,
        double trainLoss,
        double seconds,
        float[] curve,
        float[] rowCurve,
        @Nullable String error) {

    Run byRow() {
        return new Run(
                id,
                trial,
                status,
                epochs,
                presentations,
                bestEpoch,
                holdoutAccuracy,
                testAccuracy,
                trainLoss,
                seconds,
                rowCurve,
                rowCurve,
                error);
    }
}
