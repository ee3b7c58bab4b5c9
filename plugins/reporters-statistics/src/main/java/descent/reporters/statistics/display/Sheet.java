package descent.reporters.statistics.display;

import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.api.report.Grid.Heading;
import descent.reporters.statistics.contest.Contender;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.Measured;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a grid column by column. */
public final class Sheet<T> {

    private final List<T> items;
    private final List<Heading> headings = new ArrayList<>();
    private final List<List<Entry>> columns = new ArrayList<>();

    public Sheet(List<T> items) {
        this.items = items;
    }

    public Sheet<T> column(String key, @Nullable String label, Function<T, Entry> entry) {
        return add(key, label, items.stream().map(entry).toList());
    }

    /** A column that people see only if its rows differ. */
    private Sheet<T> context(String key, String label, Function<T, Entry> entry) {
        return column(key, items.stream().map(entry).map(Entry::text).distinct().count() > 1 ? label : null, entry);
    }

    public Sheet<T> text(String key, @Nullable String label, Function<T, String> text) {
        return column(key, label, text.andThen(Entry::of));
    }

    public Sheet<T> figure(String key, @Nullable String label, Spelling spelling, Function<T, Estimate> estimate) {
        return column(key, label, estimate.andThen(spelling::entry));
    }

    public Sheet<T> number(String key, @Nullable String label, Spelling spelling, ToDoubleFunction<T> number) {
        return column(key, label, item -> spelling.entry(number.applyAsDouble(item)));
    }

    public Sheet<T> flag(String key, Predicate<T> flag) {
        return column(key, null, item -> new Entry(flag.test(item), ""));
    }

    /** The columns {@code key}, {@code key_low} and {@code key_high}. People see both ends in the second. */
    public Sheet<T> measured(String key, String label, Spelling spelling, Function<T, Measured> measured) {
        return figure(key, label, spelling, measured.andThen(Measured::estimate))
                .column(
                        key + "_low",
                        "95% interval",
                        measured.andThen(
                                figure -> new Entry(spelling.entry(figure.low()).value(), spelling.interval(figure))))
                .figure(key + "_high", null, spelling, measured.andThen(Measured::high));
    }

    /** The columns that say which problem a row is about, as in {@code runs.csv}. */
    public Sheet<T> problem(Function<T, Contender> contender) {
        return context(
                        "dataset",
                        "Dataset",
                        contender.andThen(it -> new Entry(it.problem().dataset(), it.place())))
                .context(
                        "train_size",
                        "N",
                        contender.andThen(it -> Entry.of(it.problem().trainSize())))
                .text("hidden", null, contender.andThen(it -> it.problem().hidden()));
    }

    /** The columns of the problem, and those of the rule. */
    public Sheet<T> identity(Function<T, Contender> contender) {
        return problem(contender)
                .text("rule", "Rule", contender.andThen(it -> it.rule().label()))
                .column("batch_size", null, contender.andThen(it -> Entry.of(it.batchSize())));
    }

    /** Adds the swept settings of each row's problem and rule, and finishes the grid. */
    public Grid grid(String title, String file, Function<T, Contender> contender) {
        return swept(contender.andThen(it -> it.problem().swept()))
                .swept(contender.andThen(it -> it.rule().swept()))
                .grid(title, file);
    }

    /** A column for each setting. It comes last, so that one named like a measure cannot take the measure's name. */
    public Sheet<T> swept(Function<T, Map<String, String>> settings) {
        List<Map<String, String>> rows = items.stream().map(settings).toList();
        for (String key : rows.stream()
                .flatMap(row -> row.keySet().stream())
                .distinct()
                .sorted()
                .toList()) {
            boolean taken = headings.stream().anyMatch(heading -> heading.key().equals(key));
            List<Entry> entries = rows.stream()
                    .map(row -> row.containsKey(key) ? Entry.of(row.get(key)) : Entry.NONE)
                    .toList();
            add(taken ? "swept_" + key : key, null, entries);
        }
        return this;
    }

    public Grid grid(String title, String file) {
        List<List<Entry>> rows = IntStream.range(0, items.size())
                .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
                .toList();
        return new Grid(title, file, List.copyOf(headings), rows);
    }

    private Sheet<T> add(String key, @Nullable String label, List<Entry> entries) {
        headings.add(new Heading(key, label));
        columns.add(entries);
        return this;
    }
}
