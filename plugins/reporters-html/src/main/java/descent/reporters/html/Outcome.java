package descent.reporters.html;

import descent.api.report.Cell;
import descent.api.report.Run;
import java.util.Arrays;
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
        double peak = Arrays.stream(curve).max().orElseThrow();
        int first = 0;
        while (curve[first] < peak - Cell.TIE) {
            first++;
        }
        return new Outcome(Cell.rounded(peak), cell.epochAt(first), epochs, loss);
    }
}
