package descent.launcher.commands;

import descent.api.BadInput;
import descent.launcher.authoring.Scaffold;
import descent.launcher.plugins.Kind;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        header = "Start a plugin: a Maven project in ./NAME with a working example, a test and a manifest.",
        footer = "  descent plugins new rule sign-descent")
final class NewPluginCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "KIND", description = "dataset, rule, reporter or exporter.")
    private Kind kind;

    @Parameters(index = "1", paramLabel = "NAME", description = "Its id: lower-case words joined by hyphens.")
    private String name;

    @Override
    public Integer call() throws IOException {
        if (catalog().of(kind).stream().anyMatch(one -> one.id().equals(name))) {
            throw new BadInput("there is a " + kind + " named \"" + name + "\" already; choose another name");
        }
        Path source = new Scaffold(kind, name, Shared.home()).writeTo(Path.of(""));
        terminal()
                .print("Wrote " + name + "/. The " + kind + " is in " + source + ". To try it, with Maven:\n\n"
                        + "  cd " + name + "\n"
                        + "  mvn package\n"
                        + "  descent plugins check target/" + name + ".jar\n"
                        + "  descent run manifest.json --plugins target\n\n"
                        + "The API's documented sources are in " + Shared.home().resolve("api") + ".");
        return 0;
    }
}
