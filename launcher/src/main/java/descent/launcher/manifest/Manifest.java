package descent.launcher.manifest;

import static java.util.Objects.requireNonNull;

import descent.api.BadInput;
import descent.api.data.Dataset;
import descent.api.report.Reporter;
import descent.api.rule.UpdateRule;
import descent.core.experiment.Arm;
import descent.core.experiment.Experiment;
import descent.core.experiment.Network;
import descent.core.experiment.Prepare;
import descent.core.experiment.Rate;
import descent.core.plan.Limits;
import descent.core.settings.Json;
import descent.launcher.plugins.Catalog;
import descent.launcher.plugins.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A manifest, read but not yet bound to plugins.
 *
 * @param place what messages call it
 * @param folder what its paths are relative to
 */
public record Manifest(ObjectNode json, String place, Path folder) {
    private static final String[] SECTIONS = {"datasets", "prepare", "network", "rules", "rates", "reporters", "$schema"
    };
    private static final List<String> DEFAULT_REPORTERS = List.of("speedup", "console", "html");

    public static Manifest read(Path file) {
        if (file.toString().matches("(?i).*\\.(csv|tsv|arff|gz)")) {
            throw new BadInput(file + " is data, not a manifest. To train on it, use descent tune.");
        }
        JsonNode json = Json.read(file);
        if (!(json instanceof ObjectNode object)) {
            throw Binder.mismatch("", "a JSON object", json).at(file.toString());
        }
        if (!object.hasNonNull("name")) {
            object.put("name", file.getFileName().toString().replaceFirst("(?i)(?<=.)\\.json$", ""));
        }
        return new Manifest(object, file.toString(), folderOf(file));
    }

    /** With links resolved, so that .. leads where the system would take it. */
    private static Path folderOf(Path file) {
        try {
            return requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The manifest whose {@link #text()} was stored with its results. */
    public static Manifest stored(String text, String folder) {
        return new Manifest(
                (ObjectNode) Json.MAPPER.readTree(text.isEmpty() ? "{}" : text),
                "the stored manifest",
                Path.of(folder));
    }

    /** This manifest with each {@code KEY.PATH=JSON} applied. */
    public Manifest with(List<String> overrides) {
        ObjectNode changed = json.deepCopy();
        overrides.forEach(override -> Overrides.apply(override, changed));
        return new Manifest(changed, place, folder);
    }

    public String text() {
        return Json.pretty(json);
    }

    public Experiment experiment(Catalog catalog) {
        return experiment(catalog, folder::resolve);
    }

    /** The same, where {@code paths} gives the file for each path as it is written. */
    public Experiment experiment(Catalog catalog, Function<String, Path> paths) {
        try {
            Binder single = new Binder(catalog, paths, false);
            Binder sweeping = new Binder(catalog, paths, true);
            Header header = single.records(json, Header.class, "", SECTIONS).get(0);
            List<Rate> shared = json.has("rates") ? rates(json.get("rates"), single, "rates") : List.of();
            List<Dataset> datasets = each("datasets", (node, at) -> sweeping.extensions(node, Dataset.class, at));
            List<Arm> arms = each("rules", (node, at) -> {
                List<UpdateRule> rules = sweeping.extensions(node, UpdateRule.class, at, "rates");
                List<Rate> rates = node.has("rates") ? rates(node.get("rates"), single, at + ".rates") : shared;
                return rules.stream().map(rule -> new Arm(rule, rates)).toList();
            });
            return new Experiment(
                    Objects.requireNonNullElse(header.name(), "study"),
                    header.seed(),
                    header.trials(),
                    header.firstTrial(),
                    datasets,
                    sweeping.records(section("prepare"), Prepare.class, "prepare"),
                    sweeping.records(section("network"), Network.class, "network"),
                    arms,
                    header.shuffle(),
                    header.scoreEvery(),
                    header.stop());
        } catch (BadInput e) {
            throw e.at(place);
        }
    }

    public List<Reporter> reporters(Catalog catalog) {
        try {
            if (!json.has("reporters")) {
                return DEFAULT_REPORTERS.stream()
                        .map(id -> (Reporter) catalog.find(Kind.REPORTER, id).defaults())
                        .toList();
            }
            Binder single = new Binder(catalog, folder, false);
            return each("reporters", (node, at) -> single.extensions(node, Reporter.class, at));
        } catch (BadInput e) {
            throw e.at(place);
        }
    }

    /** Whether the manifest gives rates that no rule falls back on. */
    public boolean ratesAreUnused() {
        return json.has("rates") && json.path("rules").valueStream().allMatch(rule -> rule.has("rates"));
    }

    private JsonNode section(String key) {
        return json.has(key) ? json.get(key) : json.objectNode();
    }

    private <T> List<T> each(String key, BiFunction<JsonNode, String, List<T>> bind) {
        JsonNode list = json.path(key);
        if (!list.isArray()) {
            throw list.isMissingNode() ? new BadInput(key + " is required") : Binder.mismatch(key, "a list", list);
        }
        List<T> all = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            all.addAll(bind.apply(list.get(i), key + "[" + i + "]"));
            Limits.checkRuns(all.size());
        }
        return all;
    }

    /** No rates stand for {@code "auto"}. */
    private static List<Rate> rates(JsonNode node, Binder binder, String place) {
        if (node.isString() && node.stringValue().equals("auto")) {
            return List.of();
        } else if (!node.isArray() || node.isEmpty()) {
            throw Binder.mismatch(place, "a list of rates, or \"auto\"", node);
        }
        List<Rate> rates = new ArrayList<>();
        for (int i = 0; i < node.size(); i++) {
            JsonNode rate = node.get(i);
            JsonNode full =
                    rate.isObject() ? rate : Json.MAPPER.createObjectNode().set("rate", rate);
            rates.addAll(binder.records(full, Rate.class, place + "[" + i + "]"));
        }
        return rates;
    }
}
