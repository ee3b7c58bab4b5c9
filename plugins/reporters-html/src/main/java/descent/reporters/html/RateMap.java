package descent.reporters.html;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Grid.Entry;
import descent.api.report.HeatMap;
import descent.api.report.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The heat map of one problem: rates across, rules down by batch size. */
final class RateMap {
    private RateMap() {}

    /** Empty for a single cell, which has nothing to compare. */
    static Optional<HeatMap> of(String group, List<Cell> cells) {
        if (cells.size() < 2) {
            return Optional.empty();
        }
        List<Double> rates = cells.stream().map(Cell::rate).distinct().sorted().toList();
        Map<String, List<Entry>> rows = new LinkedHashMap<>();
        cells.stream().sorted(Comparator.comparingInt(Cell::batchSize)).forEach(cell -> {
            String name = cell.rule().label() + " · " + Text.count(cell.batchSize());
            rows.computeIfAbsent(name, unused -> new ArrayList<>(Collections.nCopies(rates.size(), Entry.NONE)))
                    .set(rates.indexOf(cell.rate()), entry(cell));
        });
        Problem problem = cells.get(0).problem();
        return Optional.of(new HeatMap(
                group + (problem.holdoutSize() > 0 ? ": peak hold-out " + problem.measure() : ": final training loss"),
                group,
                "Rate",
                rates.stream().map(rate -> Text.number(rate, 4)).toList(),
                "Rule · batch size",
                List.copyOf(rows.keySet()),
                List.copyOf(rows.values())));
    }

    private static Entry entry(Cell cell) {
        Outcome outcome = Outcome.of(cell);
        if (cell.problem().holdoutSize() > 0) {
            return Entry.percent(outcome.peak());
        }
        return Double.isFinite(outcome.loss()) ? Entry.of(outcome.loss(), 3) : new Entry(null, "diverged");
    }
}
