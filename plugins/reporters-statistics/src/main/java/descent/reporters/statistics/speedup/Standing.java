package descent.reporters.statistics.speedup;

import descent.api.report.Problem;
import descent.reporters.statistics.contest.Contender;
import descent.reporters.statistics.contest.Peak;
import descent.reporters.statistics.inference.Bootstrap;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.Measured;
import descent.reporters.statistics.speedup.Race.Runner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that is measured of one rule on one problem.
 *
 * @param peaks one for each rate
 * @param best the peak of the best rate
 * @param opponent the baseline
 * @param alone whether it is the only rule on its problem
 * @param baseline the peak of the baseline's best rate
 * @param baselineTop the baseline's highest score
 * @param race over all trials
 */
record Standing(
        Contender contender,
        List<Peak> peaks,
        Peak best,
        Contender opponent,
        boolean alone,
        Peak baseline,
        double baselineTop,
        Race race,
        Measured slowdown,
        Measured rateRatio) {

    /** Races each rule of one problem against the baseline. Every draw chooses its own target and rates. */
    static List<Standing> of(List<Contender> field, Contender baseline, @Nullable Double target, Bootstrap bootstrap) {
        int[] whole = bootstrap.whole();
        List<int[]> draws = field.size() > 1 ? bootstrap.draws() : List.of();
        Runner observed = Runner.of(baseline, whole);
        List<Runner> resampled =
                draws.stream().map(draw -> Runner.of(baseline, draw)).toList();
        Peak baselineBest = baseline.best(whole);
        List<Standing> standings = new ArrayList<>();
        for (Contender contender : field) {
            Race race = Race.run(Runner.of(contender, whole), observed, target, whole);
            List<Race> replicates = contender.equals(baseline)
                    ? Collections.nCopies(bootstrap.draws().size(), race)
                    : IntStream.range(0, draws.size())
                            .parallel()
                            .mapToObj(k -> Race.run(
                                    Runner.of(contender, draws.get(k)), resampled.get(k), target, draws.get(k)))
                            .toList();
            standings.add(new Standing(
                    contender,
                    contender.peaks(whole),
                    contender.best(whole),
                    baseline,
                    field.size() == 1,
                    baselineBest,
                    observed.highest(),
                    race,
                    bootstrap.measure(
                            race.slowdown(),
                            replicates.stream().map(Race::slowdown).toList()),
                    bootstrap.measure(
                            race.rateRatio(),
                            replicates.stream().map(Race::rateRatio).toList())));
        }
        return standings;
    }

    Problem problem() {
        return contender.problem();
    }

    String rule() {
        return contender.rule().label();
    }

    String baselineRule() {
        return baseline.cell().rule().label();
    }

    /** What standings share if they may be averaged. */
    String pairing() {
        return rule() + " against " + baselineRule();
    }

    boolean isBaseline() {
        return rule().equals(baselineRule());
    }

    /** Whether it is a baseline that others race, each to a target of their own, so that it has no one result. */
    boolean setsThePace() {
        return isBaseline() && !alone;
    }

    /** The highest hold-out score at any rate. */
    Estimate top() {
        return contender.scored()
                ? Collections.max(peaks, Comparator.comparingDouble(Peak::score))
                        .height()
                : Estimate.UNKNOWN;
    }

    /** Wilson and Martinez's speed-up: the ratio of the epochs at which the two best rates peak. */
    Estimate peakRatio() {
        return isBaseline() ? Estimate.exact(1) : best.epochs().over(baseline.epochs());
    }

    boolean learned() {
        return peaks.stream().anyMatch(peak -> contender.beatsChance(peak.score()));
    }

    /** A bound counts only if the truth lies on the same side of 1. */
    boolean slower() {
        return !tooClose() && slowdown.value() > 1 && !slowdown.estimate().mayBeLower();
    }

    boolean faster() {
        return !tooClose() && slowdown.value() < 1 && !slowdown.estimate().mayBeHigher();
    }

    boolean tooClose() {
        return !isBaseline() && slowdown.admits(1);
    }

    /** Whether the best rate, or the one that won the race, is at the edge of the grid. */
    boolean atEdge() {
        return contender.atEdge(best.cell()) || racedAtEdge();
    }

    boolean racedAtEdge() {
        return contender.atEdge(race.rule().cell());
    }

    boolean baselineRacedAtEdge() {
        return opponent.atEdge(race.baseline().cell());
    }

    boolean atFirstScoring() {
        return race.rule().atFirstScoring() || race.baseline().atFirstScoring();
    }
}
