package descent.api.report;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiPredicate;

/**
 * A value as the results spell it. For a plugin that is its id, with the settings that are not defaults:
 * {@code momentum(alpha=0.5, over=batch)}.
 *
 * @param head a plugin's id, or the text of any other value
 * @param settings by name, in the order in which the plugin declares them
 */
public record Term(String head, Map<String, Term> settings) {
    /** Copies the settings. */
    public Term {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    /** A term with no settings. */
    public static Term of(String head) {
        return new Term(head, Map.of());
    }

    /** This term with one more setting, or with a new value for one. */
    public Term with(String name, Term value) {
        Map<String, Term> all = new LinkedHashMap<>(settings);
        all.put(name, value);
        return new Term(head, all);
    }

    /** This term without the settings, at any depth, whose name and value are {@code unwanted}. */
    public Term without(BiPredicate<String, Term> unwanted) {
        Map<String, Term> kept = new LinkedHashMap<>(settings);
        kept.replaceAll((name, value) -> value.without(unwanted));
        kept.entrySet().removeIf(setting -> unwanted.test(setting.getKey(), setting.getValue()));
        return new Term(head, kept);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", head + "(", ")").setEmptyValue(head);
        settings.forEach((name, value) -> text.add(name + "=" + value));
        return text.toString();
    }
}
