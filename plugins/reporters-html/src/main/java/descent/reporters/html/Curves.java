package descent.reporters.html;

import static java.util.Objects.requireNonNull;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Chart;
import descent.api.report.Chart.Axis;
import descent.api.report.Chart.Band;
import descent.api.report.Chart.Scale;
import descent.api.report.Chart.Series;
import descent.api.report.Chart.Style;
import descent.api.report.Problem;
import descent.api.report.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Learning curves, laid out as in Wilson and Martinez's Figures 5 to 10: a chart for each rate, a line for each rule. */
final class Curves {
    static final int POINTS = 120;

    private Curves() {}

    /** The curves of one problem's cells, by its own measure and, where that is not accuracy, by row as well. */
    static List<Chart> of(String group, List<Cell> cells) {
        List<Cell> byRow = cells.stream().map(Cell::byRow).toList();
        List<Chart> charts =
                new ArrayList<>(charts(group, cells.get(0).problem().measure(), cells, Curves::trials));
        charts.addAll(charts(group, "row accuracy", byRow, Curves::trials));
        return charts;
    }

    /** The mean over several datasets of each rule and rate that all of the {@code problems} have. */
    static List<Chart> meanOf(List<List<Cell>> problems) {
        List<Cell> cells = problems.stream()
                .flatMap(List::stream)
                .filter(cell -> cell.scorings() > 0)
                .toList();
        List<Problem> scored = cells.stream().map(Cell::problem).distinct().toList();
        long datasets = scored.stream().map(Problem::dataset).distinct().count();
        if (datasets < 2 || scored.stream().map(Problem::measure).distinct().count() > 1) {
            return List.of();
        }
        record Setup(String rule, double rate) {}
        Map<Setup, List<Cell>> alike = cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> new Setup(cell.rule().label(), cell.rate()), LinkedHashMap::new, Collectors.toList()));
        // The longest of them supplies the epochs.
        Map<Cell, List<Cell>> byLongest = new LinkedHashMap<>();
        alike.values().stream()
                .filter(same -> same.size() == scored.size())
                .forEach(same -> byLongest.put(Collections.max(same, Comparator.comparingInt(Cell::scorings)), same));
        return charts(
                "Mean of " + Text.count(scored.size(), scored.size() == datasets ? "dataset" : "problem"),
                scored.get(0).measure(),
                byLongest.keySet(),
                longest -> mean(longest, requireNonNull(byLongest.get(longest))));
    }

    private static List<Chart> charts(
            String group, String measure, Collection<Cell> cells, Function<Cell, Series> line) {
        Map<Double, List<Series>> byRate = new TreeMap<>(Comparator.reverseOrder());
        for (Cell cell : cells) {
            if (cell.scorings() > 0) {
                byRate.computeIfAbsent(cell.rate(), rate -> new ArrayList<>()).add(line.apply(cell));
            }
        }
        Axis x = new Axis("Epoch", Scale.LOG);
        Axis y = new Axis("Hold-out " + measure, Scale.PERCENT);
        return byRate.entrySet().stream()
                .map(rate -> new Chart(group + ": rate " + Text.number(rate.getKey(), 4), group, x, y, rate.getValue()))
                .toList();
    }

    private static Series trials(Cell cell) {
        int[] indices = cell.logSpaced(POINTS);
        double[] mean = new double[indices.length];
        double[] low = new double[indices.length];
        double[] high = new double[indices.length];
        for (int point = 0; point < indices.length; point++) {
            DoubleSummaryStatistics scores = scores(cell, indices[point]);
            mean[point] = scores.getAverage();
            low[point] = scores.getMin();
            high[point] = scores.getMax();
        }
        return series(cell, indices, mean, cell.runs().size() > 1 ? new Band(low, high) : null);
    }

    private static Series mean(Cell longest, List<Cell> cells) {
        int[] indices = longest.logSpaced(POINTS);
        double[] mean = new double[indices.length];
        for (Cell cell : cells) {
            Arrays.setAll(
                    mean, point -> mean[point] + scores(cell, indices[point]).getAverage() / cells.size());
        }
        return series(longest, indices, mean, null);
    }

    private static Series series(Cell cell, int[] indices, double[] scores, @Nullable Band band) {
        double[] epochs = Arrays.stream(indices).mapToDouble(cell::epochAt).toArray();
        return new Series(cell.rule().label(), Style.LINE, epochs, scores, band);
    }

    private static DoubleSummaryStatistics scores(Cell cell, int index) {
        DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
        for (Run run : cell.runs()) {
            scores.accept(cell.score(run, index));
        }
        return scores;
    }
}
