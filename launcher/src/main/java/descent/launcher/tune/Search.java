package descent.launcher.tune;

import descent.api.Text;
import descent.api.data.Table;
import descent.api.report.Cell;
import descent.api.rule.UpdateRule;
import descent.core.download.DownloadCache;
import descent.core.experiment.Experiment;
import descent.core.experiment.Prepare;
import descent.core.experiment.Stop;
import descent.core.plan.CellPlan;
import descent.core.plan.Contest;
import descent.core.plan.Plan;
import descent.core.prepare.Coder;
import descent.core.store.Store;
import descent.core.sweep.Bracket;
import descent.core.sweep.Sweep;
import descent.core.train.Threads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds the best way of training, in three rounds. All candidates get a short budget, in which their rates are
 * bracketed. The better half go on from there for longer. The leaders then start again on fresh trials, so that the
 * luck which helped to choose them does not also measure them. The test rows are sealed throughout.
 */
final class Search {
    /** Hold-out accuracies this close count as equal, and speed then decides. */
    static final double TOLERANCE = 0.0025;

    static final int FIRST_FRESH_TRIAL = 101;

    private static final Prepare SEALED =
            new Prepare().withSplit(0.65, 0.15, 0.2).withTest(Prepare.TestRows.SEALED);
    private static final int MOST_EPOCHS = 300;
    private static final int SCREENING_EPOCHS = 60;
    private static final int PATIENCE = 40;
    private static final int RATES_TRIED = 4;
    private static final int SURVIVORS = 4;
    private static final int LEADERS = 3;
    private static final int MOST_TRIALS = 20;

    /** Enough hold-out rows, over all trials, to tell candidates apart. */
    private static final int HOLDOUT_ROWS_WANTED = 1500;

    private final Table table;
    private final long seed;
    private final Function<Candidate, UpdateRule> rules;
    private final Clock clock;
    private final Sweep sweep;
    private boolean interruptible;

    /**
     * What a search found.
     *
     * @param leaders the winner first
     * @param dropped the others, as they stood when they left, the best first
     * @param confirmed whether the leaders' results are from fresh trials
     */
    record Outcome(List<Entry> leaders, List<Entry> dropped, boolean confirmed) {}

    Search(Table table, long seed, Function<Candidate, UpdateRule> rules, Clock clock, Store store) {
        this.table = table;
        this.seed = seed;
        this.rules = rules;
        this.clock = clock;
        sweep = new Sweep(store, new Threads(clock.threads()), progress -> {
            if (interruptible && clock.left() < 0) {
                throw new Clock.OutOfTime();
            }
        });
    }

    Outcome run(Consumer<String> news) throws InterruptedException {
        List<Candidate> candidates = Candidate.all(Coder.used(table).size());
        news.accept("Trying " + candidates.size() + " ways of training...");
        List<Entry> field = ranked(screen(candidates));
        clock.calibrate(field);
        interruptible = true;
        List<Entry> dropped = new ArrayList<>();
        try {
            field = narrow(field, SURVIVORS, dropped);
            news.accept("Training the best " + field.size() + " for longer...");
            field = narrow(ranked(extend(field)), LEADERS, dropped);
            news.accept("Confirming " + Text.count(field.size(), "leader") + " on fresh trials...");
            return new Outcome(ranked(confirm(field)), dropped, true);
        } catch (Clock.OutOfTime e) {
            return new Outcome(ranked(field), dropped, false);
        }
    }

    private List<Entry> screen(List<Candidate> candidates) throws InterruptedException {
        int holdout = (int) Math.ceil(table.rows() * SEALED.split().get(1));
        int trials = Math.max(1, Math.min(8, HOLDOUT_ROWS_WANTED / holdout));
        double allowance = clock.cycles(0.35) * clock.threads() / (trials * RATES_TRIED);
        List<Contest> contests = contests(candidates, SEALED, 1, trials);
        double round = contests.stream().mapToDouble(Clock::epochCycles).sum();
        if (allowance < 3 * round) {
            // Three epochs of a part say more than a part of one epoch.
            int all = contests.get(0).problem().trainSize();
            int rows = (int) Math.min(
                    all, Math.max(500 + 10.0 * contests.get(0).problem().classes(), all * allowance / (3 * round)));
            Prepare part = new Prepare(SEALED.split(), rows, true, SEALED.test(), SEALED.scale(), SEALED.missing());
            contests = contests(candidates, part, 1, trials);
        }
        // Cheap candidates get more epochs than costly ones, though less time.
        double roots = contests.stream()
                .mapToDouble(contest -> Math.sqrt(Clock.epochCycles(contest)))
                .sum();
        IdentityHashMap<Contest, Integer> budgets = new IdentityHashMap<>();
        contests.forEach(contest -> budgets.put(contest, (int)
                Math.max(2, Math.min(SCREENING_EPOCHS, allowance / roots / Math.sqrt(Clock.epochCycles(contest))))));
        List<List<CellPlan>> tried = sweep.finish(contests, budgets::get);

        List<Entry> entries = new ArrayList<>();
        for (int c = 0; c < contests.size(); c++) {
            entries.add(new Entry(candidates.get(c), contests.get(c), Bracket.best(sweep.results(tried.get(c)))));
        }
        return entries;
    }

    /** A short budget favours a large rate, so the next smaller one runs beside each survivor's. */
    private List<Entry> extend(List<Entry> field) throws InterruptedException {
        if (field.stream().allMatch(Entry::settled)) {
            return field;
        }
        int trials = field.get(0).cell().runs().size();
        List<Contest> contests = contests(field.stream().map(Entry::candidate).toList(), SEALED, 1, trials);
        double round =
                2 * trials * contests.stream().mapToDouble(Clock::epochCycles).sum();
        int epochs = (int) Math.min(MOST_EPOCHS, clock.cycles(0.35) * clock.threads() / round);
        if (epochs < 1) {
            return field;
        }
        List<CellPlan> plans = new ArrayList<>();
        for (int c = 0; c < field.size(); c++) {
            double rate = field.get(c).cell().rate();
            plans.add(contests.get(c).cell(rate, epochs));
            plans.add(contests.get(c).cell(Bracket.below(rate), epochs));
        }
        List<Cell> cells = sweep.results(plans);
        List<Entry> entries = new ArrayList<>();
        for (int c = 0; c < field.size(); c++) {
            Entry larger = new Entry(field.get(c).candidate(), contests.get(c), cells.get(2 * c));
            Entry smaller = new Entry(field.get(c).candidate(), contests.get(c), cells.get(2 * c + 1));
            entries.add(smaller.accuracy() > larger.accuracy() ? smaller : larger);
        }
        clock.calibrate(entries);
        return entries;
    }

    /** Long enough runs come first, and then as many trials as fit. The final training needs time too. */
    private List<Entry> confirm(List<Entry> field) throws InterruptedException {
        List<Candidate> candidates = field.stream().map(Entry::candidate).toList();
        List<Contest> whole = contests(candidates, SEALED, 1, 1);
        double round = whole.stream().mapToDouble(Clock::epochCycles).sum();
        double costliest = whole.stream().mapToDouble(Clock::epochCycles).max().orElseThrow();
        int wanted = Math.min(
                MOST_EPOCHS, 2 * field.stream().mapToInt(Entry::epochs).max().orElseThrow() + 10);
        double cycles = clock.cycles(0.85);
        int epochs = (int) Math.min(wanted, cycles / (2 * round / clock.threads() + 1.25 * costliest));
        if (epochs < 1) {
            throw new Clock.OutOfTime();
        }
        int trials = (int)
                Math.max(2, Math.min(MOST_TRIALS, (cycles / epochs - 1.25 * costliest) * clock.threads() / round));
        List<Contest> contests = contests(candidates, SEALED, FIRST_FRESH_TRIAL, trials);
        List<Cell> cells = sweep.results(IntStream.range(0, field.size())
                .mapToObj(c -> contests.get(c).cell(field.get(c).cell().rate(), epochs))
                .toList());
        return IntStream.range(0, field.size())
                .mapToObj(c -> new Entry(candidates.get(c), contests.get(c), cells.get(c)))
                .toList();
    }

    /** Keeps at most {@code count}, and of those only the ones that could still catch the best. */
    private static List<Entry> narrow(List<Entry> ranked, int count, List<Entry> dropped) {
        Entry best = ranked.get(0);
        double error = 1 - best.accuracy();
        int rows = best.cell().problem().holdoutSize() * best.cell().runs().size();
        double reach = (best.settled() ? 0.1 : 0.5) * error + 3 * Math.sqrt(error * (1 - error) / rows) + TOLERANCE;
        int kept = (int) ranked.stream()
                .limit(count)
                .filter(entry -> entry.accuracy() >= best.accuracy() - reach)
                .count();
        kept = Math.max(kept, Math.min(2, ranked.size()));
        dropped.addAll(0, ranked.subList(kept, ranked.size()));
        return ranked.subList(0, kept);
    }

    /** By accuracy; among those as accurate as any, the quickest first. */
    private static List<Entry> ranked(List<Entry> entries) {
        double best = entries.stream().mapToDouble(Entry::accuracy).max().orElseThrow();
        return entries.stream()
                .sorted(Comparator.comparingDouble((Entry entry) -> -Math.min(entry.accuracy(), best - TOLERANCE))
                        .thenComparingDouble(entry -> Interval.ofGeometricMean(entry.seconds(TOLERANCE))
                                .value()))
                .toList();
    }

    /** The contest of each candidate, in order. They share one preparation of the data. */
    private List<Contest> contests(List<Candidate> candidates, Prepare prepare, int firstTrial, int trials) {
        Experiment.Builder builder = Experiment.builder("search")
                .data(table)
                .prepare(prepare)
                .seed(seed)
                .firstTrial(firstTrial)
                .trials(trials)
                .stop(new Stop(MOST_EPOCHS, null, null, null, PATIENCE));
        candidates.forEach(candidate -> builder.network(candidate.network()).rule(rules.apply(candidate)));
        List<Contest> all =
                Plan.of(builder.build(), DownloadCache.fromEnvironment()).contests();
        return candidates.stream()
                .map(candidate -> all.stream()
                        .filter(contest -> contest.setup().network().equals(candidate.network())
                                && contest.rule().equals(rules.apply(candidate)))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }
}
