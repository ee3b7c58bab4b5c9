package descent.reporters.statistics.display;

import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Grid.Entry;
import descent.reporters.statistics.inference.Estimate;
import descent.reporters.statistics.inference.Measured;
import java.util.Locale;

/** How each kind of figure is written, in sentences and in tables. */
public enum Spelling {
    /** Epochs, updates, sizes: whole from 100 up. */
    AMOUNT,
    /** A ratio: 7.4×. Just above 1 it has a third digit, since which side of 1 an interval ends on matters. */
    TIMES,
    RATE,
    PERCENT,
    /** A percentage that comes from curves. */
    SCORE,
    /** Two decimals, for exponents. */
    DECIMAL;

    public String of(double value) {
        return switch (this) {
            case AMOUNT -> value >= 100 ? Text.count(Math.round(value)) : Text.number(value, 3);
            case TIMES ->
                (value >= 10 ? Text.count(Math.round(value)) : Text.number(value, value >= 1 && value < 1.1 ? 3 : 2))
                        + "×";
            case RATE -> Text.number(value, 3);
            case PERCENT, SCORE -> Text.percent(significant(value));
            case DECIMAL -> String.format(Locale.ROOT, "%.2f", Math.abs(value) < 0.005 ? 0 : value);
        };
    }

    public String of(Estimate estimate) {
        return estimate.known() ? estimate.bound().sign() + of(estimate.value()) : "";
    }

    /** The estimate with its interval in brackets, if it has one. */
    public String of(Measured measured) {
        return of(measured.estimate()) + (measured.hasInterval() ? " (95% interval " + interval(measured) + ")" : "");
    }

    public String interval(Measured measured) {
        return measured.hasInterval() ? (of(measured.low()) + " to " + of(measured.high())).replace("×", "") : "";
    }

    public Entry entry(double value) {
        return entry(Estimate.exact(value));
    }

    public Entry entry(Estimate estimate) {
        return estimate.known() ? new Entry(significant(estimate.value()), of(estimate)) : Entry.NONE;
    }

    private double significant(double value) {
        return this == SCORE ? Cell.rounded(value) : value;
    }
}
