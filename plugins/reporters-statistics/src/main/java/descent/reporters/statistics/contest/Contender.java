package descent.reporters.statistics.contest;

import descent.api.report.Cell;
import descent.api.report.Problem;
import descent.api.report.Rule;
import descent.reporters.statistics.inference.Bound;
import descent.reporters.statistics.inference.Estimate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One rule on one problem, at each of its rates.
 *
 * @param place the problem's name in the study
 * @param rates by falling rate, so that ties go to the larger
 */
public record Contender(String place, List<Progress> rates) {

    /** Scores within half a point of each other count as equally good. */
    public static final double MARGIN = 0.005;

    public Problem problem() {
        return first().problem();
    }

    public Rule rule() {
        return first().rule();
    }

    public int batchSize() {
        return first().batchSize();
    }

    /** Whether it has hold-out scores, rather than only stopping times. */
    public boolean scored() {
        return problem().holdoutSize() > 0;
    }

    /** The {@code given} hold-out score; without a hold-out set, the training accuracy at which runs stop. */
    @Nullable
    public Double fixedTarget(@Nullable Double given) {
        return scored() ? given : problem().trainTarget();
    }

    public boolean beatsChance(double score) {
        return score > problem().chance() + MARGIN + Cell.TIE;
    }

    /** Whether {@code cell} has the largest or the smallest of several rates. */
    public boolean atEdge(Cell cell) {
        return rates.size() > 1 && (cell.rate() == first().rate() || cell.rate() == last().rate());
    }

    public double highest(int[] sample) {
        double highest = Double.NEGATIVE_INFINITY;
        for (Progress rate : rates) {
            highest = rate.highest(sample, highest);
        }
        return highest;
    }

    public List<Peak> peaks(int[] sample) {
        return rates.stream().map(rate -> rate.peak(sample)).toList();
    }

    /** Wilson and Martinez's best rate: of those that peak within the margin of the highest, the first to peak. */
    public Peak best(int[] sample) {
        List<Peak> peaks = peaks(sample);
        double good = peaks.stream().mapToDouble(Peak::score).max().orElseThrow() - MARGIN - Cell.TIE;
        return peaks.stream()
                .filter(peak -> peak.score() >= good)
                .min(Comparator.comparingDouble(Peak::epoch))
                .orElseThrow();
    }

    /** The arrival of the fastest rate. If none gets there, the budget of the best rate is a lower bound. */
    public Arrival arrival(double target, int[] sample) {
        Cell fastest = first();
        double fewest = Double.POSITIVE_INFINITY;
        for (Progress rate : rates) {
            double epochs = rate.epochsTo(target, sample);
            if (epochs < fewest) {
                fewest = epochs;
                fastest = rate.cell();
            }
        }
        if (Double.isFinite(fewest)) {
            return new Arrival(fastest, Estimate.exact(fewest));
        }
        Cell best = best(sample).cell();
        return new Arrival(best, new Estimate(best.budget(), Bound.LOWER));
    }

    /** The largest rate that reaches {@code level}; a bound if it is the largest tried, or if none does. */
    public Estimate largestRate(double level, int[] sample) {
        for (Progress rate : rates) {
            if (Double.isFinite(rate.epochsTo(level, sample))) {
                return Estimate.of(rate.cell().rate(), rate.cell().rate() == first().rate());
            }
        }
        return new Estimate(last().rate(), Bound.UPPER);
    }

    private Cell first() {
        return rates.get(0).cell();
    }

    private Cell last() {
        return rates.get(rates.size() - 1).cell();
    }
}
