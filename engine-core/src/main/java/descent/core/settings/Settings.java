package descent.core.settings;

import descent.api.BadInput;
import descent.api.Extension;
import descent.api.Plugin;
import descent.api.Setting;
import descent.api.Text;
import descent.api.report.Term;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a settings record: its values by name, its label, and whether the values are in range. */
public final class Settings {
    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
        }
    };

    private Settings() {}

    /** The settings that {@code type} declares. */
    public static List<RecordComponent> of(Class<?> type) {
        return COMPONENTS.get(type);
    }

    /** The plugin id of {@code extension}. */
    public static String id(Extension extension) {
        Plugin plugin = extension.getClass().getAnnotation(Plugin.class);
        if (plugin == null) {
            throw new BadInput(extension.getClass().getName() + " needs a @Plugin annotation to name it");
        }
        return plugin.id();
    }

    /** The value of one setting. */
    public static @Nullable Object value(Object settings, RecordComponent setting) {
        try {
            return setting.getAccessor().invoke(settings);
        } catch (ReflectiveOperationException e) {
            throw new BadInput(settings.getClass().getName() + " must be a public record in an exported package", e);
        }
    }

    /** The instance of {@code type} that holds its defaults, if it declares any. */
    public static <T> Optional<T> defaults(Class<T> type) {
        try {
            return Optional.of(type.getConstructor().newInstance());
        } catch (NoSuchMethodException e) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the default constructor of " + type.getName() + " failed", e);
        }
    }

    /** Every setting that has a value, as a manifest would write it: maps, lists, text, numbers and booleans. */
    public static Map<String, Object> plain(Object settings) {
        return plain(settings, Path::toString);
    }

    /** The same, with paths spelled by {@code paths}. */
    public static Map<String, Object> plain(Object settings, Function<Path, String> paths) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (settings instanceof Extension extension) {
            values.put("use", id(extension));
        }
        for (RecordComponent setting : of(settings.getClass())) {
            Object value = value(settings, setting);
            if (value != null) {
                values.put(setting.getName(), plainValue(value, paths));
            }
        }
        return values;
    }

    private static Object plainValue(Object value, Function<Path, String> paths) {
        if (value instanceof Record || value instanceof Extension) {
            return plain(value, paths);
        } else if (value instanceof List<?> list) {
            return list.stream().map(item -> plainValue(item, paths)).toList();
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Object> sorted = new TreeMap<>();
            map.forEach((key, item) -> sorted.put(key.toString(), plainValue(item, paths)));
            return sorted;
        } else if (value instanceof Enum<?> constant) {
            return Text.of(constant);
        }
        return value instanceof Path path ? paths.apply(path) : value;
    }

    /** A value as tables show it. */
    public static String text(@Nullable Object value) {
        if (value instanceof Extension extension) {
            return label(extension);
        } else if (value instanceof Double number) {
            return Text.number(number);
        }
        return value == null ? "" : plainValue(value, Path::toString).toString();
    }

    /** The text of {@link #term}: {@code momentum(alpha=0.5, over=batch)}. */
    public static String label(Extension extension) {
        return term(extension).toString();
    }

    /** The id, with any settings that are not defaults. */
    public static Term term(Extension extension) {
        Object defaults = defaults(extension.getClass()).orElse(null);
        Term term = Term.of(id(extension));
        for (RecordComponent setting : of(extension.getClass())) {
            Object value = value(extension, setting);
            if (defaults == null || required(setting) || !text(value).equals(text(value(defaults, setting)))) {
                term = term.with(
                        setting.getName(), value instanceof Extension inner ? term(inner) : Term.of(text(value)));
            }
        }
        return term;
    }

    /** Whether a manifest must give {@code setting}. */
    public static boolean required(RecordComponent setting) {
        Setting about = setting.getAnnotation(Setting.class);
        return about != null && about.required();
    }

    /** {@code extension} and those that it wraps, from the outside in. */
    public static List<Extension> chain(Extension extension) {
        List<Extension> chain = new ArrayList<>(List.of(extension));
        for (RecordComponent setting : of(extension.getClass())) {
            Object value = value(extension, setting);
            for (Object item : value instanceof List<?> list ? list : Collections.singletonList(value)) {
                if (item instanceof Extension inner) {
                    chain.addAll(chain(inner));
                }
            }
        }
        return chain;
    }

    /** Checks every number in {@code settings}, at any depth, against the range that its {@link Setting} states. */
    public static void check(Object settings) {
        for (RecordComponent setting : of(settings.getClass())) {
            Object value = value(settings, setting);
            for (Object item : value instanceof List<?> list ? list : Collections.singletonList(value)) {
                if (item instanceof Number number) {
                    Range.of(setting).check(setting.getName(), number.doubleValue());
                } else if (item instanceof Record) {
                    check(item);
                }
            }
        }
    }
}
