package descent.reporters.statistics.speedup;

import descent.api.report.Problem;
import descent.reporters.statistics.contest.Arrival;
import descent.reporters.statistics.contest.Contender;
import descent.reporters.statistics.inference.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * A rule against the baseline, in one sample of trials.
 *
 * @param target the score that both race to; NaN if none was given and neither learned
 * @param rateRatio the baseline's largest rate that trains, over the rule's
 */
record Race(double target, Arrival rule, Arrival baseline, Estimate rateRatio) {

    /** A contender with its highest score in the sample, which is costly enough to find only once. */
    record Runner(Contender contender, double highest) {

        static Runner of(Contender contender, int[] sample) {
            return new Runner(contender, contender.highest(sample));
        }

        boolean learned() {
            return contender.beatsChance(highest);
        }
    }

    static Race run(Runner rule, Runner baseline, @Nullable Double given, int[] sample) {
        // Halfway to a baseline that stayed at chance would be a target that it meets by doing nothing.
        Runner leader = baseline.learned() ? baseline : rule;
        Problem problem = rule.contender.problem();
        double halfway = leader.learned() ? (problem.chance() + leader.highest) / 2 : Double.NaN;
        Double fixed = rule.contender.fixedTarget(given);
        double target =
                fixed != null ? fixed : Math.max(halfway, Math.min(rule.highest, baseline.highest) - Contender.MARGIN);
        return new Race(
                target,
                rule.contender.arrival(target, sample),
                baseline.contender.arrival(target, sample),
                baseline.contender.largestRate(halfway, sample).over(rule.contender.largestRate(halfway, sample)));
    }

    Estimate slowdown() {
        return rule.epochs().over(baseline.epochs());
    }
}
