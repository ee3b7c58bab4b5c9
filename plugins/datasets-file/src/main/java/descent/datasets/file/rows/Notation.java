package descent.datasets.file.rows;

import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a file writes its numbers. */
public enum Notation {
    /** 1,234.5 */
    POINT('.', ','),
    /** 1.234,5 */
    COMMA(',', '.'),
    /** 1234.5, where nothing shows what a comma would mean. */
    UNGROUPED('.', ' ');

    private static final Set<String> MISSING = Set.of(
            "", "?", "NA", "na", "N/A", "n/a", "N/a", "#N/A", "<NA>", "NaN", "nan", "NAN", "NULL", "Null", "null",
            "\\N");

    /** Longer text is not tried as a formatted number. */
    private static final int LONGEST = 40;

    @SuppressWarnings("ImmutableEnumChecker") // The parser keeps nothing between calls.
    private final Decimals decimals;

    private final Pattern formatted;

    Notation(char mark, char thousands) {
        decimals = new Decimals(mark);
        formatted = Pattern.compile("(?<sign>[-+(]?)(?:\\p{Sc} ?)?(?<minus>-?)"
                + "(?<whole>[1-9]\\d{0,2}(?:[" + thousands + " ']\\d{3})+|\\d*)"
                + "(?<rest>(?:[" + mark + "]\\d*)?(?:[eE][-+]?\\d+)?)(?: ?[%\\p{Sc}])?(?<close>\\)?)");
    }

    /** Whether the text is one of the usual ways to say that there is no value. */
    public static boolean isMissing(String text) {
        return MISSING.contains(text);
    }

    /** Whether the cell is a number in either notation. "1," is rather a badly split "1, 2". */
    public static boolean isAnyNumber(String cell) {
        return POINT.isNumber(cell) || (COMMA.isNumber(cell) && !cell.endsWith(","));
    }

    public static boolean isWord(String cell) {
        return !isMissing(cell) && !isAnyNumber(cell);
    }

    Decimals decimals() {
        return decimals;
    }

    public boolean isNumber(String text) {
        return !Double.isNaN(parse(text));
    }

    /** The value of a plain decimal or of one as a spreadsheet displays it, such as $1,200 or (3.5); else NaN. */
    public double parse(String text) {
        double plain = plain(text);
        if (!Double.isNaN(plain) || text.isEmpty() || text.length() > LONGEST || Character.isLetter(text.charAt(0))) {
            return plain;
        }
        Matcher parts = formatted.matcher(
                Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-'));
        if (!parts.matches()
                || parts.group("sign").equals("(") == parts.group("close").isEmpty()) {
            return Double.NaN;
        }
        String sign = parts.group("sign").replace('(', '-') + parts.group("minus");
        StringBuilder digits = new StringBuilder(sign);
        parts.group("whole").chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
        return plain(digits + parts.group("rest"));
    }

    /** The value of a plain decimal; else NaN. */
    double plain(String text) {
        return decimals.parse(text.toCharArray(), 0, text.length());
    }
}
