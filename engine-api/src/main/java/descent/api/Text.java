package descent.api;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Spellings that the engine and all plugins share, so that one value reads the same in every file and message. */
public final class Text {
    private Text() {}

    /** The shortest decimal that reads back as {@code value}, such as 0.0001 or 12; an exponent only at the extremes. */
    public static String number(double value) {
        return Double.isFinite(value) ? plain(BigDecimal.valueOf(value)) : Double.toString(value);
    }

    /** {@code value} rounded to {@code digits} significant digits. */
    public static String number(double value, int digits) {
        return Double.isFinite(value) ? plain(new BigDecimal(value, new MathContext(digits))) : Double.toString(value);
    }

    private static String plain(BigDecimal value) {
        BigDecimal shortest = value.stripTrailingZeros();
        return Math.abs(shortest.precision() - shortest.scale()) < 16 ? shortest.toPlainString() : shortest.toString();
    }

    /** A share from 0 to 1 as a percentage with one decimal: 96.5%. */
    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** A whole number with its thousands grouped: 12,000. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** A count with its regular noun: 1 run, 2,080 runs. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A constant as manifests spell it: {@code CROSS_ENTROPY} is {@code cross-entropy}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * The end of a message about an unknown name: the nearest valid one if it is a likely typo, else the valid ones.
     */
    public static String suggest(String unknown, Collection<String> valid) {
        String lower = unknown.toLowerCase(Locale.ROOT);
        Optional<String> nearest =
                valid.stream().min(Comparator.comparingInt(name -> distance(lower, name.toLowerCase(Locale.ROOT))));
        if (nearest.isEmpty()) {
            return "There are none to choose from.";
        }
        if (distance(lower, nearest.get().toLowerCase(Locale.ROOT)) <= Math.max(2, unknown.length() / 3)) {
            return "Did you mean \"" + nearest.get() + "\"?";
        }
        String listed = valid.stream().limit(30).collect(joining(", ")) + (valid.size() > 30 ? ", ..." : "");
        return "The nearest is \"" + nearest.get() + "\"; the choices are " + listed + ".";
    }

    /** Levenshtein's distance, written out because this module has no dependencies. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
