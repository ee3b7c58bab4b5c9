package descent.reporters.statistics.speedup;

import static descent.reporters.statistics.display.Spelling.AMOUNT;
import static descent.reporters.statistics.display.Spelling.PERCENT;
import static descent.reporters.statistics.display.Spelling.RATE;
import static descent.reporters.statistics.display.Spelling.SCORE;
import static descent.reporters.statistics.display.Spelling.TIMES;

import descent.api.Text;
import descent.api.report.Grid;
import descent.api.report.Grid.Entry;
import descent.reporters.statistics.display.Sheet;
import descent.reporters.statistics.inference.Estimate;
import java.util.List;

/** The tables with a row for each rule on each problem. */
final class Standings {

    private Standings() {}

    static Grid grid(List<Standing> standings) {
        return new Sheet<>(standings)
                .identity(Standing::contender)
                .figure("max_accuracy", "Max", SCORE, Standing::top)
                .column(
                        "best_rate",
                        "Best rate",
                        it -> new Entry(
                                it.best().cell().rate(),
                                RATE.of(it.best().cell().rate()) + (it.atEdge() ? "*" : "")))
                .figure("epochs_needed", "Epochs", AMOUNT, it -> it.best().epochs())
                .number("test_accuracy", "Test", PERCENT, it -> it.best().testScore())
                .number("target", "Target", SCORE, it -> it.race().target())
                .measured("slowdown", "Slowdown", TIMES, Standing::slowdown)
                .flag("bound", it -> it.slowdown().estimate().isBound())
                .text(
                        "bound_side",
                        null,
                        it -> it.slowdown().estimate().isBound()
                                ? Text.of(it.slowdown().estimate().bound())
                                : "")
                .text("baseline", null, Standing::baselineRule)
                .number(
                        "fastest_rate",
                        null,
                        RATE,
                        it -> it.race().rule().cell().rate())
                .figure("epochs_to_target", null, AMOUNT, it -> it.race().rule().epochs())
                .figure(
                        "baseline_epochs_to_target",
                        null,
                        AMOUNT,
                        it -> it.race().baseline().epochs())
                .figure("peak_ratio", null, TIMES, Standing::peakRatio)
                .figure(
                        "rate_ratio",
                        null,
                        TIMES,
                        it -> it.isBaseline()
                                ? Estimate.UNKNOWN
                                : it.rateRatio().estimate())
                .flag("too_close", Standing::tooClose)
                .flag("still_rising", it -> it.best().rising())
                .flag("edge_rate", Standing::atEdge)
                .flag("first_scoring", Standing::atFirstScoring)
                .flag("learned", Standing::learned)
                .grid("Each rule at its best rate", "speedup", Standing::contender);
    }

    /** The layout of Wilson and Martinez's Table 1: each rule's peak beside the baseline's. */
    static Grid peaks(List<Standing> rivals) {
        return new Sheet<>(rivals)
                .identity(Standing::contender)
                .column("classes", "Classes", it -> Entry.of(it.problem().classes()))
                .number("baseline_max_accuracy", "Baseline max", SCORE, Standing::baselineTop)
                .figure("max_accuracy", "Max", SCORE, Standing::top)
                .number(
                        "difference",
                        "Difference",
                        SCORE,
                        it -> it.baselineTop() - it.top().value())
                .number(
                        "baseline_best_rate",
                        "Baseline rate",
                        RATE,
                        it -> it.baseline().cell().rate())
                .number("best_rate", "Rate", RATE, it -> it.best().cell().rate())
                .figure(
                        "baseline_epochs_needed",
                        "Baseline epochs",
                        AMOUNT,
                        it -> it.baseline().epochs())
                .figure("epochs_needed", "Epochs", AMOUNT, it -> it.best().epochs())
                .figure("peak_ratio", "Peak ratio", TIMES, Standing::peakRatio)
                .grid("Each rule's peak beside the baseline's", "speedup-peaks", Standing::contender);
    }
}
