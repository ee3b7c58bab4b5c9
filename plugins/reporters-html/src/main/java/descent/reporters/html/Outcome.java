package descent.reporters.html;

import descent.api.report.Cell;
import descent.api.report.Run;
import java.util.stream.Collectors;

/**
 * How a cell did, on average over its trials. A figure that does not exist is NaN.
 *
 * @param peak the highest point of the mean hold-out curve
 * @param peakEpoch where the curve first gets there
 * @param epochs how long the runs lasted
 * @param loss the training loss at their last weights
 */
record Outcome(double peak, double peakEpoch, double epochs, double loss) {
    static Outcome of(Cell cell) {
        if (cell.failed()) {
            return new Outcome(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
        }
        double epochs = cell.runs().stream().collect(Collectors.averagingInt(Run::epochs));
        double loss = cell.runs().stream().collect(Collectors.averagingDouble(Run::trainLoss));
        double[] curve = cell.meanCurve();
        if (curve.length == 0) {
            return new Outcome(Double.NaN, Double.NaN, epochs, loss);
        }
        int best = 0;
        for (int index = 1; index < curve.length; index++) {
            best = curve[index] > curve[best] ? index : best;
        }
        return new Outcome(curve[best], cell.epochAt(best), epochs, loss);
    }
}
