package descent.launcher.commands;

import descent.api.data.Dataset;
import descent.api.data.TableFile;
import descent.core.settings.Json;
import descent.launcher.manifest.Binder;
import descent.launcher.plugins.Catalog;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** The {@code file} dataset's settings, as options. */
final class DataOptions {
    @Option(
            names = "--target",
            paramLabel = "COL",
            description =
                    "The class column: a name, else a position from 1. Default: the last, or the model's for predict.")
    private @Nullable String target;

    @Option(
            names = "--drop",
            paramLabel = "COL",
            split = ",",
            description = "Columns to leave out: names, positions, or patterns with *. May be repeated.")
    private List<String> drop = List.of();

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's character set. Default: UTF-8.")
    private @Nullable String encoding;

    boolean namesTarget() {
        return target != null;
    }

    TableFile open(Path file, Catalog catalog) {
        ObjectNode settings = Json.MAPPER.createObjectNode().put("use", "file").put("path", file.toString());
        settings.put("target", target).set("drop", Json.tree(drop));
        if (encoding != null) {
            settings.put("encoding", encoding);
        }
        return (TableFile) new Binder(catalog, Path.of(""), false)
                .extensions(settings, Dataset.class, "file")
                .get(0);
    }
}
