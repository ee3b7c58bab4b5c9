package descent.launcher.manifest;

import descent.api.BadInput;
import descent.api.Text;
import descent.core.settings.Json;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Applies {@code --set KEY.PATH=JSON}. A list's items are named {@code rules.0} or {@code rules[0]}. */
final class Overrides {
    private Overrides() {}

    static void apply(String override, ObjectNode root) {
        String[] sides = override.split("=", 2);
        List<String> path = List.of(sides[0].replaceAll("\\[(\\d+)]", ".$1").split("\\.", -1));
        if (sides.length < 2 || path.contains("") || path.size() > 32) {
            throw new BadInput("--set " + override + ": write KEY.PATH=JSON, such as stop.epochs=50");
        }
        JsonNode parent = root;
        for (int depth = 0; depth < path.size(); depth++) {
            String key = path.get(depth);
            boolean last = depth == path.size() - 1;
            if (parent instanceof ObjectNode object) {
                if (last || !object.has(key)) {
                    object.set(key, last ? value(sides[1], override) : object.objectNode());
                }
                parent = object.get(key);
            } else if (parent instanceof ArrayNode list
                    && key.matches("\\d{1,9}")
                    && Integer.parseInt(key) < list.size()) {
                if (last) {
                    list.set(Integer.parseInt(key), value(sides[1], override));
                }
                parent = list.get(Integer.parseInt(key));
            } else {
                String what = parent.isArray()
                        ? "a list of " + Text.count(parent.size(), "item") + ", counted from 0"
                        : "a single value";
                throw new BadInput(
                        "--set " + override + ": " + String.join(".", path.subList(0, depth)) + " is " + what);
            }
        }
    }

    /** A bare word is text, since a shell strips the quotes around it. */
    private static JsonNode value(String text, String override) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (JacksonException e) {
            if (text.matches("(?s)\\s*[\\[{\"].*")) {
                throw new BadInput("--set " + override + ": the value is not JSON: " + e.getOriginalMessage(), e);
            }
            return JsonNodeFactory.instance.stringNode(text);
        }
    }
}
