package descent.reporters.statistics.speedup;

import static descent.reporters.statistics.display.Spelling.AMOUNT;
import static descent.reporters.statistics.display.Spelling.DECIMAL;
import static descent.reporters.statistics.display.Spelling.PERCENT;
import static descent.reporters.statistics.display.Spelling.RATE;
import static descent.reporters.statistics.display.Spelling.TIMES;
import static java.util.Objects.requireNonNull;

import descent.api.Text;
import descent.api.report.Figure;
import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.api.report.Section;
import descent.reporters.statistics.contest.Groups;
import descent.reporters.statistics.contest.Peak;
import descent.reporters.statistics.display.Notes;
import descent.reporters.statistics.display.Sheet;
import descent.reporters.statistics.display.Spelling;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.speedup.Published.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sets a speed comparison beside a paper's, and says where they agree. */
final class Comparison {

    /** A figure that both may have. */
    private enum Measure {
        MAX_ACCURACY("Max", "maximum", PERCENT),
        BEST_RATE("Rate", "best rate", RATE),
        EPOCHS("Epochs", "epoch of the peak", AMOUNT),
        TEST_ACCURACY("Test", "test score", PERCENT),
        PEAK_RATIO("Ratio", "peak ratio", TIMES);

        private final String label;
        private final String words;
        private final Spelling spelling;

        Measure(String label, String words, Spelling spelling) {
            this.label = label;
            this.words = words;
            this.spelling = spelling;
        }

        Agreement judge(Estimate measured, Estimate published) {
            return switch (spelling) {
                case PERCENT -> Agreement.ofScores(measured, published);
                case RATE -> Agreement.ofRates(measured, published);
                default -> Agreement.ofTimes(measured, published);
            };
        }

        String tolerance() {
            return switch (spelling) {
                case PERCENT -> "within " + Agreement.POINTS + " points";
                case RATE -> "exactly";
                default -> "within a factor of " + Agreement.FACTOR;
            };
        }
    }

    /**
     * A published result and what was measured for it.
     *
     * @param peak of the result's rate, or of the best rate if it names none
     * @param ratio the published peak ratio
     */
    private record Pair(Result result, Standing standing, Peak peak, Estimate ratio) {

        boolean byRate() {
            return result.rate() != null;
        }

        Estimate measured(Measure measure) {
            return switch (measure) {
                case MAX_ACCURACY -> byRate() && standing.contender().scored() ? peak.height() : standing.top();
                case BEST_RATE -> Estimate.exact(peak.cell().rate());
                case EPOCHS -> peak.epochs();
                case TEST_ACCURACY -> Estimate.of(peak.testScore(), peak.rising());
                case PEAK_RATIO -> standing.peakRatio();
            };
        }

        Estimate published(Measure measure) {
            return switch (measure) {
                case MAX_ACCURACY -> figure(result.maxAccuracy(), result.bound());
                case BEST_RATE -> figure(result.bestRate(), false);
                case EPOCHS -> figure(result.epochs(), result.bound());
                case TEST_ACCURACY -> figure(result.testAccuracy(), result.bound());
                case PEAK_RATIO -> ratio;
            };
        }

        boolean is(Agreement agreement, Measure measure) {
            return published(measure).known() && measure.judge(measured(measure), published(measure)) == agreement;
        }

        String name() {
            return standing.rule() + (byRate() ? " at " + RATE.of(peak.cell().rate()) : "") + " on "
                    + standing.contender().place();
        }
    }

    private final Published published;
    private final List<Pair> pairs = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    Comparison(Published published, List<Standing> standings) {
        this.published = published;
        Map<List<String>, List<Standing>> named = standings.stream()
                .collect(Collectors.groupingBy(it -> List.of(it.problem().dataset(), it.rule())));
        for (Result result : published.results()) {
            int before = pairs.size();
            for (Standing standing : named.getOrDefault(List.of(result.dataset(), result.rule()), List.of())) {
                Double rate = result.rate();
                Optional<Peak> peak = rate == null
                        ? Optional.of(standing.best())
                        : standing.peaks().stream()
                                .filter(it -> it.cell().rate() == rate)
                                .findFirst();
                peak.ifPresent(it -> pairs.add(new Pair(result, standing, it, ratio(result, standing))));
            }
            if (pairs.size() == before) {
                unmatched.add(result.name());
            }
        }
    }

    private static Estimate figure(@Nullable Double value, boolean bound) {
        return value == null ? Estimate.UNKNOWN : Estimate.of(value, bound);
    }

    private Estimate ratio(Result result, Standing standing) {
        if (result.rate() != null || standing.isBaseline()) {
            return Estimate.UNKNOWN;
        }
        if (result.slowdown() != null) {
            return figure(result.slowdown(), result.bound());
        }
        return published.results().stream()
                .filter(it -> it.rate() == null
                        && it.dataset().equals(result.dataset())
                        && it.rule().equals(standing.baselineRule()))
                .map(baseline ->
                        figure(result.epochs(), result.bound()).over(figure(baseline.epochs(), baseline.bound())))
                .findFirst()
                .orElse(Estimate.UNKNOWN);
    }

    Section section(List<Growth> fits) {
        List<String> findings = new ArrayList<>();
        List<Figure> figures = new ArrayList<>();
        Notes notes = new Notes();
        for (List<Pair> table : Groups.of(pairs, Pair::byRate)) {
            findings.add(tally(table));
            figures.add(grid(table));
        }
        findings.addAll(averages());
        Double exponent = published.exponent();
        if (exponent != null) {
            List<Growth> testable =
                    fits.stream().filter(fit -> fit.exponent().hasInterval()).toList();
            testable.forEach(fit -> findings.add(verdict(fit, exponent)));
            if (testable.isEmpty()) {
                notes.add("No growth exponent has an interval to hold the published " + Text.number(exponent)
                        + " against.");
            }
        }
        if (!pairs.isEmpty()) {
            notes.add("Published figures are in brackets, from " + published.source()
                    + ". A run that was still rising gives only a bound (>).");
        }
        for (Measure measure : Measure.values()) {
            notes.naming(
                    "The " + measure.words + " differs (≠)",
                    pairs,
                    pair -> pair.is(Agreement.DIFFERS, measure),
                    Pair::name);
        }
        notes.naming("Published, but not in this study", unmatched);
        return new Section("Beside " + published.source(), findings, figures, notes.list());
    }

    private String tally(List<Pair> table) {
        List<String> parts = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            long[] counts = Arrays.stream(Agreement.values())
                    .mapToLong(agreement -> table.stream()
                            .filter(pair -> pair.is(agreement, measure))
                            .count())
                    .toArray();
            if (Arrays.stream(counts).sum() > 0) {
                parts.add("the " + measure.words + " agrees " + measure.tolerance() + " in " + counts[0]
                        + " and differs in " + counts[2]
                        + (counts[1] > 0 ? " (bounds leave " + counts[1] + " open)" : ""));
            }
        }
        return "Of " + Text.count(table.size(), "result") + (table.get(0).byRate() ? " by rate" : "") + " in "
                + published.source() + ", "
                + (parts.isEmpty() ? "none has a figure to compare" : String.join("; ", parts)) + ".";
    }

    private List<String> averages() {
        IdentityHashMap<Standing, Estimate> ratios = new IdentityHashMap<>();
        List<Standing> compared = new ArrayList<>();
        pairs.stream().filter(pair -> pair.ratio.known()).forEach(pair -> {
            ratios.put(pair.standing, pair.ratio);
            compared.add(pair.standing);
        });
        return Groups.of(compared, Standing::pairing).stream()
                .filter(rule -> Averages.of(rule, Standing::peakRatio).points().size() > 1)
                .map(rule -> "The peak ratio of " + rule.get(0).pairing() + " has "
                        + Summary.describe(Averages.of(rule, Standing::peakRatio)) + "; the published ones have "
                        + Summary.describe(Averages.of(rule, it -> requireNonNull(ratios.get(it)))) + ".")
                .toList();
    }

    private static String verdict(Growth fit, double exponent) {
        return fit.subject() + " has an exponent (" + DECIMAL.interval(fit.exponent()) + ") that "
                + (fit.exponent().admits(exponent) ? "agrees with" : "differs from") + " the published "
                + Text.number(exponent) + ".";
    }

    private static Grid grid(List<Pair> table) {
        boolean byRate = table.get(0).byRate();
        Sheet<Pair> sheet = new Sheet<>(table).identity(pair -> pair.standing.contender());
        if (byRate) {
            sheet.number("rate", "Rate", RATE, pair -> pair.peak.cell().rate());
        }
        for (Measure measure : Measure.values()) {
            String key = measure.name().toLowerCase(Locale.ROOT);
            if (table.stream().anyMatch(pair -> pair.published(measure).known())) {
                sheet.column(key, measure.label, pair -> entry(pair, measure))
                        .figure("published_" + key, null, measure.spelling, pair -> pair.published(measure))
                        .text(
                                key + "_verdict",
                                null,
                                pair -> pair.published(measure).known()
                                        ? Text.of(measure.judge(pair.measured(measure), pair.published(measure)))
                                        : "");
            }
        }
        return sheet.grid(
                byRate ? "Measured (published), at each rate" : "Measured (published), at the best rate",
                byRate ? "speedup-published-rates" : "speedup-published",
                pair -> pair.standing.contender());
    }

    private static Entry entry(Pair pair, Measure measure) {
        Entry measured = measure.spelling.entry(pair.measured(measure));
        return pair.published(measure).known()
                ? new Entry(
                        measured.value(),
                        measured.text() + (pair.is(Agreement.DIFFERS, measure) ? " ≠ (" : " (")
                                + measure.spelling.of(pair.published(measure)) + ")")
                : measured;
    }
}
