package descent.reporters.statistics.batchsize;

import static descent.reporters.statistics.display.Spelling.AMOUNT;
import static descent.reporters.statistics.display.Spelling.SCORE;
import static descent.reporters.statistics.display.Spelling.TIMES;

import descent.api.Text;
import descent.api.report.Figure;
import descent.api.report.Section;
import descent.api.report.Study;
import descent.reporters.statistics.contest.Arrival;
import descent.reporters.statistics.contest.Contender;
import descent.reporters.statistics.contest.Entrants;
import descent.reporters.statistics.display.Notes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The work of the {@link BatchSize} reporter. */
final class BatchAnalysis {

    private static final String TITLE = "Batch size";

    private BatchAnalysis() {}

    static Section of(Study study, BatchSize settings) {
        Entrants entrants = Entrants.of(study);
        Notes notes = new Notes().limitsOf(entrants);
        List<BatchSweep> sweeps = entrants.fields().stream()
                .flatMap(field -> BatchSweep.families(field).stream())
                .map(family -> BatchSweep.of(family, settings.target(), entrants.bootstrap(), study.replays()))
                .toList();
        if (sweeps.isEmpty()) {
            notes.add(
                    "Skipped: it needs one rule at three batch sizes or more, and a hold-out set or stop.trainAccuracy.");
            return new Section(TITLE, List.of(), List.of(), notes.list());
        }
        List<String> findings = new ArrayList<>();
        List<Figure> figures = new ArrayList<>(List.of(BatchFigures.sizes(sweeps), BatchFigures.critical(sweeps)));
        List<Cluster> clusters = new ArrayList<>();
        for (BatchSweep sweep : sweeps) {
            List<Cluster> own = Cluster.of(sweep, settings);
            clusters.addAll(own);
            findings.add(critical(sweep));
            if (!own.isEmpty()) {
                findings.add(parallel(own));
            }
            figures.addAll(BatchFigures.charts(sweep, sweeps.size() > 1 ? sweep.name() : ""));
        }
        if (!clusters.isEmpty()) {
            figures.add(BatchFigures.clusters(clusters));
        }
        notes.add(
                        "Below the critical size a larger batch saves updates at little cost in presentations; above it, it saves few.")
                .add("An exchange cost is the time to send one set of weight changes, counted in presentations.")
                .naming(
                        "Never reached the target, so left out of the fit",
                        names(sweeps, (size, arrival) -> !arrival.reached()))
                .naming(
                        "Reached the target at the first scoring, so left out of the fit; use a smaller scoreEvery",
                        names(sweeps, (size, arrival) -> arrival.atFirstScoring()))
                .naming(
                        "The fastest rate is at the edge of the grid, so a faster one may lie beyond",
                        names(sweeps, (size, arrival) -> arrival.reached() && size.atEdge(arrival.cell())))
                .naming(
                        "Ran at one rate, though the fit assumes a tuned one",
                        names(sweeps, (size, arrival) -> size.rates().size() == 1))
                .naming(
                        "The target setting is a hold-out score, so it does not apply to",
                        sweeps,
                        sweep -> settings.target() != null && !sweep.middle().scored(),
                        BatchSweep::name);
        return new Section(TITLE, findings, figures, notes.list());
    }

    private static List<String> names(List<BatchSweep> sweeps, BiPredicate<Contender, Arrival> concerns) {
        return sweeps.stream()
                .flatMap(sweep -> IntStream.range(0, sweep.sizes().size())
                        .filter(size -> concerns.test(
                                sweep.sizes().get(size), sweep.arrivals().get(size)))
                        .mapToObj(sweep.sizes()::get))
                .map(size -> size.rule().label() + (sweeps.size() > 1 ? " on " + size.place() : ""))
                .toList();
    }

    private static String critical(BatchSweep sweep) {
        if (Double.isNaN(sweep.target())) {
            return "For " + sweep.name() + ", no batch size learned anything.";
        }
        double noise = sweep.noise().typical();
        return "For " + sweep.name() + " and a target of " + SCORE.of(sweep.target()) + ", "
                + (sweep.model().size().known()
                        ? "the critical batch size is " + AMOUNT.of(sweep.critical())
                        : "too few batch sizes were timed to fit a critical one")
                + (Double.isNaN(noise) ? "." : "; the gradient noise scale is about " + AMOUNT.of(noise) + ".");
    }

    /** The best cluster at the highest exchange cost at which any pays. */
    private static String parallel(List<Cluster> clusters) {
        BatchSweep sweep = clusters.get(0).sweep();
        String serial = "one machine running " + sweep.sizes().get(0).rule().label();
        String opening = "By the cost model, on " + sweep.middle().place() + " ";
        double cheapest =
                clusters.stream().mapToDouble(Cluster::exchangeCost).min().orElseThrow();
        return clusters.stream()
                .filter(cluster -> cluster.speedup().value() > 1)
                .max(Comparator.comparingDouble(Cluster::exchangeCost)
                        .thenComparingDouble(cluster -> cluster.speedup().value()))
                .map(best -> opening + "a cluster beats " + serial + " when an exchange costs "
                        + AMOUNT.of(best.exchangeCost())
                        + (best.exchangeCost() == 1 ? " presentation: " : " presentations: ")
                        + best.machines() + " machines with batches of "
                        + Text.count(best.best().cell().batchSize())
                        + " are " + TIMES.of(best.speedup()) + " as fast."
                        + clusters.stream()
                                .map(Cluster::exchangeCost)
                                .filter(cost -> cost > best.exchangeCost())
                                .min(Double::compare)
                                .map(next -> " At the next cost tried, " + AMOUNT.of(next) + ", no cluster does.")
                                .orElse(""))
                .orElse(opening + "no cluster tried beats " + serial + ", even at an exchange cost of "
                        + AMOUNT.of(cheapest) + ".");
    }
}
