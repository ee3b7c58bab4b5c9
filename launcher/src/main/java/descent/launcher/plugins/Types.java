package descent.launcher.plugins;

import descent.api.BadInput;
import descent.api.Text;
import descent.core.settings.Settings;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Java types that a setting may have, sorted into the forms that a manifest gives them. */
public final class Types {
    /** How a setting is written in JSON. */
    public enum Form {
        FLAG,
        INT,
        LONG,
        NUMBER,
        TEXT,
        PATH,
        CHOICE,
        LIST,
        MAP,
        EXTENSION,
        RECORD
    }

    private static final Map<Class<?>, Form> SIMPLE = Map.ofEntries(
            Map.entry(boolean.class, Form.FLAG),
            Map.entry(Boolean.class, Form.FLAG),
            Map.entry(int.class, Form.INT),
            Map.entry(Integer.class, Form.INT),
            Map.entry(long.class, Form.LONG),
            Map.entry(Long.class, Form.LONG),
            Map.entry(double.class, Form.NUMBER),
            Map.entry(Double.class, Form.NUMBER),
            Map.entry(String.class, Form.TEXT),
            Map.entry(Path.class, Form.PATH));

    private Types() {}

    public static Form form(Type type) {
        if (type instanceof ParameterizedType generic) {
            if (generic.getRawType() == List.class) {
                return Form.LIST;
            } else if (generic.getRawType() == Map.class && generic.getActualTypeArguments()[0] == String.class) {
                return Form.MAP;
            }
        } else if (type instanceof Class<?> plain) {
            Form simple = SIMPLE.get(plain);
            if (simple != null) {
                return simple;
            } else if (plain.isEnum() || plain.isRecord()) {
                return plain.isEnum() ? Form.CHOICE : Form.RECORD;
            } else if (Kind.of(plain).isPresent()) {
                return Form.EXTENSION;
            }
        }
        throw new BadInput("a setting cannot be of the type " + type.getTypeName());
    }

    /** What a list or a map holds. */
    public static Type element(Type type) {
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        return arguments[arguments.length - 1];
    }

    /** The constants of an enum, by their names in a manifest. */
    public static Map<String, Object> choices(Type type) {
        Map<String, Object> choices = new LinkedHashMap<>();
        for (Object constant : ((Class<?>) type).getEnumConstants()) {
            choices.put(Text.of((Enum<?>) constant), constant);
        }
        return choices;
    }

    /** Refuses a record with a setting that no manifest could give. */
    static void check(Class<?> record) {
        check(record, new HashSet<>());
    }

    private static void check(Type type, Set<Type> enclosing) {
        switch (form(type)) {
            case LIST, MAP -> check(element(type), enclosing);
            case RECORD -> {
                if (!enclosing.add(type)) {
                    throw new BadInput(type.getTypeName() + " contains itself");
                }
                for (RecordComponent setting : Settings.of((Class<?>) type)) {
                    if (enclosing.size() == 1 && List.of("use", "rates").contains(setting.getName())) {
                        throw new BadInput("a setting cannot be named \"" + setting.getName() + "\"");
                    }
                    check(setting.getGenericType(), enclosing);
                }
                enclosing.remove(type);
            }
            default -> {}
        }
    }
}
