package descent.reporters.statistics.speedup;

import static descent.reporters.statistics.display.Spelling.AMOUNT;
import static descent.reporters.statistics.display.Spelling.RATE;
import static descent.reporters.statistics.display.Spelling.SCORE;
import static descent.reporters.statistics.display.Spelling.TIMES;

import descent.api.Text;
import descent.reporters.statistics.contest.Arrival;
import descent.reporters.statistics.display.Notes;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.SignedRank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Puts a speed comparison into sentences: what it found, and what limits it. */
final class Verdicts {

    /** A longer list gives way to its two ends. */
    private static final int MOST_RULES = 5;

    private static final double SIGNIFICANT = 0.05;

    private Verdicts() {}

    static List<String> findings(List<Standing> standings, List<Summary> rules) {
        if (rules.isEmpty()) {
            return standings.stream().limit(MOST_RULES).map(Verdicts::alone).toList();
        }
        List<Summary> told = rules;
        List<String> findings = new ArrayList<>();
        if (rules.stream().allMatch(rule -> rule.slowdowns().points().isEmpty()) && rules.size() > MOST_RULES) {
            return List.of("No rule reaches a target, so there is no race to report.");
        }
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
        for (Summary rule : told) {
            if (rule.standings().size() < SignedRank.FEWEST) {
                rule.standings().stream().map(Verdicts::race).forEach(findings::add);
            } else {
                findings.add(races(rule));
            }
            if (rule.testable()) {
                findings.add(averages(rule));
            }
        }
        return findings;
    }

    private static String alone(Standing standing) {
        String opening = "On " + standing.contender().place() + ", " + standing.rule();
        boolean scored = standing.contender().scored();
        if (scored && !standing.learned()) {
            return opening + " learned nothing.";
        }
        Arrival arrival = standing.race().rule();
        String goal = goal(standing, standing.race().target());
        return opening + (scored ? " peaks at " + SCORE.of(standing.top().value()) + ". It" : "")
                + (arrival.reached()
                        ? " reaches " + goal + (scored ? " in " : " in a median of ")
                        : " does not reach " + goal + " within ")
                + epochs(arrival.epochs().value()) + " at rate "
                + RATE.of(arrival.cell().rate()) + ".";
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
        boolean ruleLeads = race.rule().reached();
        Arrival lead = ruleLeads ? race.rule() : race.baseline();
        Arrival other = ruleLeads ? race.baseline() : race.rule();
        String rival = other.cell().rule().label();
        String takes = standing.rule() + " takes " + multiple(race.slowdown()) + " times as long";
        String interval = standing.slowdown().hasInterval() && other.reached()
                ? " (95% interval " + TIMES.interval(standing.slowdown()) + ")"
                : "";
        return opening + lead.cell().rule().label() + " reaches " + goal(standing, race.target()) + " in "
                + epochs(lead.epochs().value())
                + (other.reached() ? " and " + rival + " in " : ", but " + rival + " is still short of it after ")
                + AMOUNT.of(other.epochs().value())
                + (standing.tooClose() ? ". That is too close to call: " : ". So ") + takes + interval + ".";
    }

    private static String races(Summary rule) {
        List<Standing> timed = rule.standings().stream()
                .filter(it -> it.race().slowdown().known())
                .sorted(Comparator.comparingDouble(it -> it.slowdown().value()))
                .toList();
        String subject = rule.first().rule();
        String baseline = rule.first().baselineRule();
        if (timed.isEmpty()) {
            return "Neither " + subject + " nor " + baseline + " reaches a target on any problem.";
        }
        long slower = timed.stream().filter(Standing::slower).count();
        long faster = timed.stream().filter(Standing::faster).count();
        long close = timed.size() - slower - faster;
        int untimed = rule.standings().size() - timed.size();
        String least = multiple(timed.get(0).race().slowdown());
        String most = multiple(timed.get(timed.size() - 1).race().slowdown());
        return "Of " + Text.count(rule.standings().size(), "problem") + ", " + subject + " is slower than " + baseline
                + " on " + some(slower) + " and faster on " + some(faster) + "."
                + (close > 0 ? " On " + some(close) + " it is too close to call." : "")
                + (untimed > 0 ? " On " + some(untimed) + " neither reaches a target." : "")
                + " It takes " + (least.equals(most) ? least : "from " + least + " to " + most) + " times as long.";
    }

    private static String averages(Summary rule) {
        Averages slowdowns = rule.slowdowns();
        Estimate large = slowdowns.meanOfLarge();
        return "On a typical dataset, " + rule.first().rule() + " takes " + multiple(slowdowns.geometricMean())
                + " times as long as " + rule.first().baselineRule() + " (the geometric mean). The median is "
                + multiple(slowdowns.median()) + " and the mean is " + multiple(slowdowns.mean()) + "."
                + (large.known() ? " " + Averages.ON_LARGE + ", the mean is " + multiple(large) + "." : "")
                + (rule.p() < SIGNIFICANT
                        ? " The difference is unlikely to be luck"
                        : " Over these datasets, the difference could be luck")
                + " (signed-rank p = " + Text.number(rule.p(), 2) + ").";
    }

    /** A ratio with its bound in words, where tables have a sign. */
    private static String multiple(Estimate ratio) {
        String bound = switch (ratio.bound()) {
            case EXACT -> "";
            case LOWER -> "more than ";
            case UPPER -> "less than ";
            case MIXED -> "roughly ";
        };
        return bound + TIMES.of(ratio.value()).replace("×", "");
    }

    private static String some(long count) {
        return count == 0 ? "none" : Text.count(count);
    }

    private static String goal(Standing standing, double score) {
        return SCORE.of(score) + " "
                + (standing.contender().scored() ? standing.problem().measure() : "training accuracy");
    }

    private static String epochs(double epochs) {
        return AMOUNT.of(epochs) + (epochs == 1 ? " epoch" : " epochs");
    }

    static List<String> caveats(List<Standing> standings) {
        boolean onePlace = standings.stream().map(Standing::problem).distinct().count() == 1;
        BiFunction<String, Standing, String> placed =
                (rule, it) -> rule + (onePlace ? "" : " on " + it.contender().place());
        Function<Standing, String> name = it -> placed.apply(it.rule(), it);
        List<String> atEdge = new ArrayList<>();
        for (Standing it : standings) {
            if (!it.setsThePace() && it.racedAtEdge()) {
                atEdge.add(name.apply(it));
            }
            if (!it.isBaseline() && it.baselineRacedAtEdge()) {
                atEdge.add(placed.apply(it.baselineRule(), it));
            }
        }
        Notes notes = new Notes();
        if (standings.stream().anyMatch(Standing::setsThePace)) {
            notes.add(
                    "Slowdown is Epochs over Baseline epochs: the times to that row's Target, each at the rate that gets there first.");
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
                                .map(it -> placed.apply(it.race().rule().reached() ? it.baselineRule() : it.rule(), it))
                                .toList())
                .naming(
                        "Still rising, with a peak in the last tenth of the budget",
                        standings,
                        it -> it.contender().scored()
                                && (it.best().rising() || it.top().isBound()),
                        name)
                .naming("The rate that raced is at the edge of the grid (*), so a faster one may lie beyond", atEdge)
                .naming(
                        "The target fell at the first scoring, so a smaller scoreEvery would time the race better",
                        standings,
                        it -> !it.isBaseline() && it.atFirstScoring(),
                        it -> it.contender().place())
                .naming("Learned nothing", standings, it -> it.contender().scored() && !it.learned(), name)
                .list();
    }
}
