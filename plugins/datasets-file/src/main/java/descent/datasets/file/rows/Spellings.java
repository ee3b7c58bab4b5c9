package descent.datasets.file.rows;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Known categories, found again under another spelling of the same value: 1.0 for 1, TRUE for true. */
public final class Spellings {
    private final Notation notation;
    private final Set<String> known;
    private final Map<String, String> byValue = new HashMap<>();

    public Spellings(List<String> categories, Notation notation) {
        this.notation = notation;
        known = new HashSet<>(categories);
        categories.forEach(
                category -> value(category, notation).ifPresent(value -> byValue.putIfAbsent(value, category)));
        if (byValue.size() < known.size()) {
            // These are codes, as in unify, so another spelling is another category.
            byValue.clear();
        }
    }

    public boolean knows(String text) {
        return known.contains(of(text));
    }

    /** The known spelling of the text's value, else the text. */
    public String of(String text) {
        return known.contains(text)
                ? text
                : value(text, notation).map(byValue::get).orElse(text);
    }

    /**
     * Each category under the first spelling of its value. Among other words, 1.1 and 1.10 are codes and stay apart.
     */
    public static List<String> unify(List<String> categories, Notation notation) {
        if (categories.stream().anyMatch(category -> value(category, notation).isEmpty())) {
            return categories;
        }
        Map<Optional<String>, String> first = new HashMap<>();
        return categories.stream()
                .map(category -> first.computeIfAbsent(value(category, notation), unused -> category))
                .toList();
    }

    /** One spelling for each number and truth value. */
    private static Optional<String> value(String text, Notation notation) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Optional.of(text.toLowerCase(Locale.ROOT));
        }
        double number = notation.plain(text);
        // Beyond 15 digits, two codes could round to one number. Adding 0 makes -0 into 0.
        return Math.abs(number) < 1e15 ? Optional.of(Double.toString(number + 0.0)) : Optional.empty();
    }
}
