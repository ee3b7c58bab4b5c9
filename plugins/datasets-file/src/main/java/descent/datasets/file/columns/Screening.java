package descent.datasets.file.columns;

import descent.api.data.Column;
import descent.datasets.file.rows.Field;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decides which columns say nothing that would hold for a new row: row numbers, identifiers, dates and free text. */
final class Screening {
    /** The number of values that tell what kind a column is. */
    static final int IDENTIFIER_SAMPLE = 200;

    /** Up to this many distinct values, a column's cells alone are no evidence against it. */
    private static final int FEW = 20;

    /** Text with this share of distinct values names rows rather than groups them. */
    private static final double MOSTLY_DISTINCT = 0.6;

    private static final Pattern IDENTIFIER_NAME = Pattern.compile(".*[a-z]I[Dd]|(?i:|#|n[or]\\.?|index|idx"
            + "|row[ ._]?(names?|number|no)?|unnamed: 0|id[^a-z].*"
            + "|(.*[^a-z]|user|customer|client|patient|sample|record|order|row|uu|gu)?id)");
    /** English names, and with a year of four digits any language's: "18 bis 25" is no date. */
    private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";

    private static final Pattern DATE = Pattern.compile("(?i)([a-z]{3,9}, )?("
            + String.join(
                    "|",
                    "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?",
                    "\\d\\d?[-/]\\d\\d?[-/]\\d\\d(\\d\\d)?",
                    "\\d\\d?\\.\\d\\d?\\.\\d{4}|[0-3]\\d\\.[01]\\d\\.\\d\\d",
                    "\\d\\d?[- ]" + MONTH + "[- ]\\d\\d",
                    "\\d\\d?\\.?[- ]\\p{L}{3,9}\\.?[- ]\\d{4}",
                    MONTH + " \\d\\d?,? \\d{4}")
            + ")(,?[ T]\\d.*)?");

    private static final Pattern MEASURE = Pattern.compile("[-+]?[\\d.,]+ ?[\\p{L}°][\\p{L}/²³]{0,5}");

    private Screening() {}

    static boolean isNamedLikeIdentifier(Field field) {
        return IDENTIFIER_NAME.matcher(field.name()).matches();
    }

    /**
     * Why these numbers are no input, if they are not.
     *
     * @param fileRows the number of rows, with those that have no label
     */
    static Optional<String> reason(NumberCells cells, Column.Numeric column, long fileRows) {
        float[] values = column.values();
        List<Double> first = cells.firstValues();
        if (cells.tally().present() == 0) {
            return Optional.of("no values");
        }
        if (column.origin() == 0 && (values.length >= FEW || !first.isEmpty()) && numbersRows(values, fileRows)) {
            return Optional.of("row numbers");
        }
        boolean identifiers = first.size() > 1
                && first.stream().allMatch(value -> value == Math.rint(value))
                && new HashSet<>(first).size() >= 0.9 * first.size();
        return identifiers ? Optional.of("identifiers") : Optional.empty();
    }

    /** Whether each row has its own whole number from 0 to the number of rows, in any order. */
    private static boolean numbersRows(float[] values, long fileRows) {
        BitSet seen = new BitSet();
        for (float value : values) {
            int number = (int) value;
            if (number != value || number < 0 || number > fileRows || seen.get(number)) {
                return false;
            }
            seen.set(number);
        }
        return true;
    }

    /** Why this text is no input, if it is not. */
    static Optional<String> reason(TextCells cells) {
        List<String> levels = cells.levels();
        if (levels.isEmpty()) {
            return Optional.of("no values");
        }
        if (cells.field().type() == Field.Type.NOMINAL) {
            return Optional.empty();
        }
        if (levels.stream().allMatch(DATE.asMatchPredicate())) {
            return Optional.of("dates");
        }
        double distinct = cells.distinctShare();
        double words = levels.stream().mapToLong(Screening::words).average().orElse(0);
        boolean many = levels.size() > FEW;
        boolean named = isNamedLikeIdentifier(cells.field());
        boolean unusable = distinct == 1
                ? many || named || levels.size() >= FEW / 2 || (words >= 3 && levels.size() > 2)
                : (many && (distinct >= MOSTLY_DISTINCT || (words >= 5 && distinct >= 0.1)))
                        || (named && cells.overflowed());
        if (!unusable) {
            return Optional.empty();
        }
        if (cells.tally().isMostlyNumbers()) {
            return Optional.of("numbers mixed with text");
        }
        if (levels.stream().allMatch(MEASURE.asMatchPredicate())) {
            return Optional.of("numbers with units");
        }
        return Optional.of(words >= 2.5 ? "free text" : "identifiers");
    }

    private static long words(String text) {
        return 1 + text.chars().filter(c -> c == ' ').count();
    }
}
