package descent.launcher.commands;

import static java.util.Objects.requireNonNull;

import descent.launcher.output.Terminal;
import descent.launcher.plugins.Catalog;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of every command, and what follows from them. */
public final class Shared {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.CommandSpec root;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Also load the plugin jars in this folder. DESCENT_PLUGINS lists such folders too.")
    void addPlugins(List<Path> given) {
        folders.addAll(given);
    }

    @Option(names = "--debug", scope = CommandLine.ScopeType.INHERIT, description = "Show stack traces.")
    private boolean debug;

    private final Set<Path> folders = new LinkedHashSet<>();
    private @Nullable Catalog catalog;

    public Terminal terminal() {
        return new Terminal(root.commandLine().getOut(), root.commandLine().getErr(), debug);
    }

    /** The installation, as its start script gives it. */
    static Path home() {
        return Path.of(requireNonNull(System.getProperty("descent.home"), "start Descent through bin/descent"));
    }

    static List<Path> installedJars() {
        return Catalog.jarsIn(home().resolve("plugins"));
    }

    /** The jars that the user adds to the installation's. */
    List<Path> addedJars() {
        String listed = Objects.requireNonNullElse(System.getenv("DESCENT_PLUGINS"), "");
        Stream<Path> fromEnvironment = Arrays.stream(listed.split(File.pathSeparator))
                .filter(name -> !name.isBlank())
                .map(Path::of);
        return Stream.concat(folders.stream(), fromEnvironment)
                .flatMap(folder -> Catalog.jarsIn(folder).stream())
                .toList();
    }

    /** All plugins. Those that fail to load are named once, whatever the command. */
    Catalog catalog() {
        if (catalog == null) {
            catalog = Catalog.of(installedJars(), addedJars());
            catalog.faults().forEach(fault -> terminal().note("descent: " + fault));
        }
        return catalog;
    }
}
