package descent.reporters.statistics;

import descent.api.report.Cell;
import descent.api.report.Run;

/**
 * The highest score of a cell, and when it first came.
 *
 * @param rising whether a longer budget might well have given a later, higher peak
 */
record Peak(Cell cell, double score, double epoch, boolean rising) {

    /** The mean test score of the cell's runs, each at its own best epoch. */
    double testScore() {
        return cell.runs().stream().mapToDouble(Run::testAccuracy).average().orElseThrow();
    }

    Estimate height() {
        return Estimate.of(score, rising);
    }

    Estimate epochs() {
        return Estimate.of(epoch, rising);
    }
}
