package descent.core.plan;

import descent.api.Extension;
import descent.api.rule.UpdateRule;
import descent.core.experiment.Arm;
import descent.core.settings.Settings;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the settings that differ within a sweep, which then get columns of their own. */
final class Swept {
    /** The columns that {@code runs.csv} and the reporters' files have anyway. */
    private static final Set<String> TAKEN = Set.of(
            "run",
            "dataset",
            "hidden",
            "rule",
            "rate",
            "trial",
            "status",
            "epoch",
            "epochs",
            "presentations",
            "seconds",
            "target",
            "slowdown",
            "bound",
            "exponent");

    /** A setting, and the plugin or section that it belongs to. */
    private record Key(String owner, String name) {}

    private final Map<Key, String> columns = new HashMap<>();

    /** Datasets that differ in name need no column to say how else they differ. */
    Swept(List<Setup> setups, List<Arm> arms) {
        Set<String> used = new HashSet<>(TAKEN);
        Map<String, List<Setup>> byName = setups.stream()
                .collect(Collectors.groupingBy(
                        setup -> setup.first().facts().name(), TreeMap::new, Collectors.toList()));
        byName.values().forEach(same -> name(same.stream().map(Swept::values).toList(), used));
        name(arms.stream().map(arm -> values(Settings.chain(arm.rule()))).toList(), used);
    }

    private void name(List<Map<Key, String>> all, Set<String> used) {
        Map<Key, Set<String>> seen =
                new TreeMap<>(Comparator.comparing(Key::name).thenComparing(Key::owner));
        all.forEach(values -> values.forEach((key, value) ->
                seen.computeIfAbsent(key, unused -> new HashSet<>()).add(value)));
        seen.forEach((key, values) -> {
            if (values.size() > 1) {
                columns.computeIfAbsent(
                        key, unused -> used.add(key.name()) ? key.name() : key.owner() + "." + key.name());
            }
        });
    }

    Map<String, String> of(Setup setup) {
        return shown(values(setup));
    }

    Map<String, String> of(UpdateRule rule) {
        return shown(values(Settings.chain(rule)));
    }

    private Map<String, String> shown(Map<Key, String> values) {
        Map<String, String> shown = new TreeMap<>();
        values.forEach((key, value) -> {
            if (columns.containsKey(key)) {
                shown.put(columns.get(key), value);
            }
        });
        return shown;
    }

    private static Map<Key, String> values(Setup setup) {
        Map<Key, String> values = values(List.of(setup.source().dataset()));
        values.put(new Key("dataset", "use"), Settings.id(setup.source().dataset()));
        add("prepare", setup.source().prepare(), values);
        add("network", setup.network(), values);
        values.remove(new Key("network", "hidden"));
        return values;
    }

    private static Map<Key, String> values(List<Extension> extensions) {
        Map<Key, String> values = new HashMap<>();
        extensions.forEach(extension -> add(Settings.id(extension), extension, values));
        return values;
    }

    private static void add(String owner, Object settings, Map<Key, String> values) {
        for (RecordComponent setting : Settings.of(settings.getClass())) {
            Object value = Settings.value(settings, setting);
            // A wrapped rule's own settings get columns of their own.
            String text = value instanceof Extension inner ? Settings.id(inner) : Settings.text(value);
            values.putIfAbsent(new Key(owner, setting.getName()), text);
        }
    }
}
