package descent.launcher.tune;

import static java.util.Objects.requireNonNull;

import descent.api.Text;
import descent.api.data.Splits;
import descent.api.model.Model;
import descent.api.report.Chart;
import descent.api.report.Figure;
import descent.api.report.Grid;
import descent.api.report.HeatMap;
import descent.api.report.Section;
import descent.core.Predictor;
import descent.core.experiment.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** What a tuning found, as a section for the reporters to present. */
final class Findings {
    private static final int MOST_CLASSES_DRAWN = 60;

    private final Search.Outcome outcome;
    private final Entry winner;
    private final Splits data;
    private final int[][] confusion;

    /** Scores {@code model} on the test rows of {@code data}: the only time that they are looked at. */
    Findings(Search.Outcome outcome, Model model, Splits data) {
        this.outcome = outcome;
        this.data = data;
        winner = outcome.leaders().get(0);
        Map<String, Integer> index = new HashMap<>();
        data.classes().forEach(name -> index.put(name, index.size()));
        confusion = new int[index.size()][index.size()];
        int row = 0;
        for (Predictor.Prediction prediction : new Predictor(model).predict(data.test())) {
            confusion[data.test().labels()[row++]][requireNonNull(index.get(prediction.label()))]++;
        }
    }

    Section section() {
        List<Figure> figures = new ArrayList<>(List.of(ranking(), curves()));
        figures.addAll(confusionFigures());
        List<String> findings = new ArrayList<>();
        findings.add("The winner is " + winner.name() + ", for " + Text.count(outcome.epochs(), "epoch") + ".");
        if (outcome.leaders().size() > 1) {
            findings.add(comparison(outcome.leaders().get(1)));
        }
        findings.add(testScore());
        List<String> notes = new ArrayList<>(data.notes());
        notes.add(
                "The winner is the quickest of those within " + Text.number(100 * Search.TOLERANCE, 2)
                        + " points of the best hold-out accuracy. Seconds is the time for one run to come that close to its own peak.");
        notes.add(
                outcome.confirmed()
                        ? "Intervals are 95% over trials, which redraw the hold-out rows, weights and orders but share one table."
                                + " The leaders' trials are fresh; those that were dropped had shorter budgets."
                        : "The budget ran out before the leaders could be confirmed on fresh trials, so their hold-out figures"
                                + " flatter them. A larger --budget would help.");
        notes.add("The leaders were compared on "
                + Text.count(winner.cell().problem().trainSize(), "training row")
                + ". The model was trained again on all "
                + Text.count(data.train().rows()) + " that are not test rows.");
        return new Section("Tuning", findings, figures, notes);
    }

    private String comparison(Entry second) {
        double[] won = winner.accuracies();
        double[] other = second.accuracies();
        double[] wonSeconds = winner.seconds(Search.TOLERANCE);
        double[] otherSeconds = second.seconds(Search.TOLERANCE);
        int trials = Math.min(won.length, other.length);
        Interval lead = Interval.ofMean(IntStream.range(0, trials)
                .mapToDouble(t -> 100 * (won[t] - other[t]))
                .toArray());
        Interval ratio = Interval.ofGeometricMean(IntStream.range(0, trials)
                .mapToDouble(t -> otherSeconds[t] / wonSeconds[t])
                .toArray());
        return "Over " + Text.count(trials, "paired trial") + (outcome.confirmed() ? "" : " of the search")
                + ", its accuracy less the runner-up's is "
                + String.format(Locale.ROOT, "%+.2f", lead.value()) + " points" + certainty(lead, 0)
                + ", and the runner-up takes " + Text.number(ratio.value(), 2) + "× its time" + certainty(ratio, 1)
                + ".";
    }

    private static String certainty(Interval interval, double even) {
        String range = interval.range(value -> Text.number(value, 2));
        return range.isEmpty() ? "" : " (" + range + (interval.excludes(even) ? ")" : ": too close to call)");
    }

    private String testScore() {
        int rows = data.test().rows();
        Interval score = Interval.ofShare(
                IntStream.range(0, confusion.length).map(c -> confusion[c][c]).sum(), rows);
        int commonest = Arrays.stream(confusion)
                .mapToInt(row -> Arrays.stream(row).sum())
                .max()
                .orElseThrow();
        return "Test accuracy: " + Text.percent(score.value()) + " (95% interval " + score.range(Text::percent)
                + ") on "
                + Text.count(rows, "row") + ", against " + Text.percent((double) commonest / rows)
                + " for the majority class"
                + (score.low() > (double) commonest / rows
                        ? "."
                        : ", so the model is not clearly better than guessing.")
                + " Test rows that duplicate a training row: "
                + Text.count(Duplicates.between(data.train(), data.test())) + ".";
    }

    private Grid ranking() {
        List<List<Grid.Entry>> rows = new ArrayList<>();
        outcome.leaders().forEach(entry -> rows.add(row(entry, rows.isEmpty() ? "winner" : "leader")));
        outcome.dropped().forEach(entry -> rows.add(row(entry, "dropped")));
        List<Grid.Entry> baseline =
                new ArrayList<>(Collections.nCopies(rows.get(0).size(), Grid.Entry.NONE));
        baseline.set(0, Grid.Entry.of("baseline"));
        baseline.set(2, Grid.Entry.of("majority class"));
        baseline.set(4, Grid.Entry.percent(winner.cell().problem().chance()));
        rows.add(baseline);
        return new Grid(
                "Ranking",
                "ranking",
                List.of(
                        new Grid.Heading("place", "Place"),
                        new Grid.Heading("network", "Network"),
                        new Grid.Heading("rule", "Rule"),
                        new Grid.Heading("rate", "Rate"),
                        new Grid.Heading("holdout_accuracy", "Hold-out"),
                        new Grid.Heading("holdout_low", "95% interval"),
                        new Grid.Heading("holdout_high", null),
                        new Grid.Heading("epochs", "Epochs"),
                        new Grid.Heading("seconds", "Seconds"),
                        new Grid.Heading("seconds_low", null),
                        new Grid.Heading("seconds_high", null),
                        new Grid.Heading("trials", null)),
                rows);
    }

    private static List<Grid.Entry> row(Entry entry, String place) {
        Interval accuracy = Interval.ofMean(entry.accuracies()).map(share -> Math.max(0, Math.min(1, share)));
        Interval seconds = Interval.ofGeometricMean(entry.seconds(Search.TOLERANCE));
        Network network = entry.candidate().network();
        String rule = entry.cell().rule().label();
        return List.of(
                Grid.Entry.of(place),
                new Grid.Entry(entry.network(), network.hidden() + " " + Text.of(network.activation())),
                new Grid.Entry(
                        rule,
                        rule.replace("(over=", ", ").replaceAll("\\(\\w+=", " ").replace(")", "")),
                Grid.Entry.of(entry.cell().rate(), 2),
                Grid.Entry.percent(accuracy.value()),
                Double.isNaN(accuracy.low())
                        ? Grid.Entry.NONE
                        : new Grid.Entry(accuracy.low(), accuracy.range(Text::percent)),
                Grid.Entry.percent(accuracy.high()),
                Grid.Entry.of(entry.epochs()),
                Grid.Entry.of(seconds.value(), 2),
                Grid.Entry.of(seconds.low(), 2),
                Grid.Entry.of(seconds.high(), 2),
                Grid.Entry.of(entry.cell().runs().size()));
    }

    private Chart curves() {
        List<Chart.Series> series = new ArrayList<>();
        for (Entry entry : outcome.leaders()) {
            double[] mean = entry.curve();
            double[] epochs = IntStream.range(0, mean.length)
                    .mapToDouble(entry.cell()::epochAt)
                    .toArray();
            series.add(new Chart.Series(entry.name(), Chart.Style.LINE, epochs, mean));
        }
        return new Chart(
                "How the leaders learn",
                "",
                new Chart.Axis("Epoch", Chart.Scale.LOG),
                new Chart.Axis("Mean hold-out accuracy, smoothed", Chart.Scale.PERCENT),
                series);
    }

    private List<Figure> confusionFigures() {
        List<String> classes = data.classes();
        if (classes.size() > MOST_CLASSES_DRAWN) {
            return List.of();
        }
        List<List<Grid.Entry>> counts = Arrays.stream(confusion)
                .map(row -> Arrays.stream(row)
                        .mapToObj(count -> Grid.Entry.of(count))
                        .toList())
                .toList();
        String title = "Confusion matrix of the test rows";
        return List.of(new HeatMap(title, "", "Predicted class", classes, "True class", classes, counts));
    }
}
