package descent.reporters.statistics.speedup;

import static descent.reporters.statistics.display.Spelling.AMOUNT;
import static descent.reporters.statistics.display.Spelling.PERCENT;
import static descent.reporters.statistics.display.Spelling.RATE;
import static descent.reporters.statistics.display.Spelling.TIMES;

import descent.api.Text;
import descent.reporters.statistics.contest.Peak;
import descent.reporters.statistics.display.Notes;
import descent.reporters.statistics.inference.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Puts a speed comparison into sentences: what it found, and what limits it. */
final class Verdicts {

    /** A longer list gives way to its two ends. */
    private static final int MOST_RULES = 5;

    private Verdicts() {}

    static List<String> findings(List<Standing> standings, List<Summary> rules) {
        if (rules.isEmpty()) {
            return standings.stream().limit(MOST_RULES).map(Verdicts::alone).toList();
        }
        List<Summary> told = rules;
        List<String> findings = new ArrayList<>();
        if (rules.size() > MOST_RULES) {
            // A rule with no slowdown has NaN, which sorts last: it never reached a target.
            Comparator<Summary> bySlowdown = Comparator.comparingDouble(
                    rule -> rule.slowdowns().geometricMean().value());
            told = List.of(Collections.min(rules, bySlowdown), Collections.max(rules, bySlowdown));
            findings.add("Of the " + rules.size() + " rules that raced "
                    + rules.get(0).first().baselineRule() + ", the fastest is "
                    + told.get(0).first().rule() + " and the slowest is "
                    + told.get(1).first().rule() + ".");
        }
        told.forEach(rule -> findings.add(rule.standings().size() == 1 ? race(rule.first()) : races(rule)));
        return findings;
    }

    private static String alone(Standing standing) {
        Peak best = standing.best();
        String when = epochs(Estimate.exact(best.epoch())) + " at rate "
                + RATE.of(best.cell().rate());
        String goal = goal(
                standing,
                standing.contender().scored() ? best.score() : standing.race().target());
        String opening = "On " + standing.contender().place() + ", " + standing.rule();
        if (!standing.contender().scored()) {
            return opening
                    + (standing.learned()
                            ? " reaches " + goal + " in a median of "
                            : " does not reach " + goal + " within ")
                    + when + ".";
        }
        return opening + (standing.learned() ? " peaks at " + goal + " after " + when + "." : " learned nothing.");
    }

    private static String race(Standing standing) {
        Race race = standing.race();
        String opening = "On " + standing.contender().place() + ", ";
        if (!race.slowdown().known()) {
            return opening + "neither " + standing.rule() + " nor " + standing.baselineRule()
                    + (Double.isNaN(race.target())
                            ? " learned anything."
                            : " reaches " + goal(standing, race.target()) + ".");
        }
        return opening + standing.rule() + " needs " + epochs(race.rule().epochs()) + " to reach "
                + goal(standing, race.target())
                + " and " + standing.baselineRule() + " needs "
                + AMOUNT.of(race.baseline().epochs()) + ": a slowdown of " + TIMES.of(standing.slowdown())
                + (standing.tooClose() ? ", too close to call." : ".");
    }

    private static String races(Summary rule) {
        List<Standing> decided = rule.standings().stream()
                .filter(it -> it.race().slowdown().known())
                .toList();
        String subject = rule.first().rule();
        if (decided.isEmpty()) {
            return "Neither " + subject + " nor " + rule.first().baselineRule() + " reaches a target on any problem.";
        }
        long slower = decided.stream()
                .filter(it -> !it.tooClose()
                        && it.slowdown().value() > 1
                        && !it.race().slowdown().mayBeLower())
                .count();
        long faster = decided.stream()
                .filter(it -> !it.tooClose()
                        && it.slowdown().value() < 1
                        && !it.race().slowdown().mayBeHigher())
                .count();
        List<Estimate> sorted = decided.stream()
                .map(it -> it.race().slowdown())
                .sorted(Comparator.comparingDouble(Estimate::value))
                .toList();
        return "Of " + Text.count(rule.standings().size(), "problem") + ", " + subject + " is slower than "
                + rule.first().baselineRule()
                + " on " + slower + " and faster on " + faster + ", with "
                + (rule.standings().size() - slower - faster)
                + " too close to call; its slowdown runs from " + TIMES.of(sorted.get(0)) + " to "
                + TIMES.of(sorted.get(sorted.size() - 1))
                + (rule.spansDatasets()
                        ? " (" + Summary.describe(rule.slowdowns()) + "; signed-rank p = " + Text.number(rule.p(), 2)
                                + ")."
                        : ".");
    }

    private static String goal(Standing standing, double score) {
        return PERCENT.of(score) + " "
                + (standing.contender().scored() ? standing.problem().measure() : "training accuracy");
    }

    private static String epochs(Estimate epochs) {
        return AMOUNT.of(epochs) + (epochs.value() == 1 ? " epoch" : " epochs");
    }

    static List<String> caveats(List<Standing> standings) {
        boolean onePlace = standings.stream().map(Standing::problem).distinct().count() == 1;
        Function<Standing, String> name =
                it -> it.rule() + (onePlace ? "" : " on " + it.contender().place());
        Notes notes = new Notes();
        if (standings.stream().anyMatch(it -> it.contender().scored())) {
            notes.add(
                    "Epochs is when the best rate peaks; Slowdown compares the epochs to Target, each rule at its fastest rate.");
        }
        if (standings.stream().anyMatch(it -> !it.contender().scored())) {
            notes.add(
                    "Without a hold-out set the target is stop.trainAccuracy, and times are medians in which a failure counts as infinite.");
        }
        if (standings.stream().allMatch(it -> it.contender().rates().size() == 1)) {
            notes.add("Each rule ran at one rate, so none is known to be at its best.");
        }
        if (standings.stream()
                .anyMatch(it -> !it.problem().resampled() && it.slowdown().hasInterval() && !it.isBaseline())) {
            notes.add(
                    "Where all trials share one split, intervals cover the starting weights and the order, not the choice of split.");
        }
        return notes.naming("Too close to call, as the interval contains 1", standings, Standing::tooClose, name)
                .naming(
                        "Never reached the target, so its budget stands in and the slowdown is a bound",
                        standings.stream()
                                .filter(it -> it.race().slowdown().isBound())
                                .map(it -> (it.race().rule().reached() ? it.baselineRule() : it.rule())
                                        + (onePlace
                                                ? ""
                                                : " on " + it.contender().place()))
                                .toList())
                .naming(
                        "Still rising (>), with a peak in the last tenth of the budget",
                        standings,
                        it -> it.contender().scored()
                                && (it.best().rising() || it.top().isBound()),
                        name)
                .naming(
                        "The best or the fastest rate is at the edge of the grid (*), so a better one may lie beyond",
                        standings,
                        Standing::atEdge,
                        name)
                .naming(
                        "The target fell at the first scoring, so a smaller scoreEvery would time the race better",
                        standings,
                        it -> !it.isBaseline() && it.atFirstScoring(),
                        it -> it.contender().place())
                .naming("Learned nothing", standings, it -> it.contender().scored() && !it.learned(), name)
                .list();
    }
}
