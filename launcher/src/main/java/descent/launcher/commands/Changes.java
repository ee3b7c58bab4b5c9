package descent.launcher.commands;

import descent.launcher.manifest.Manifest;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --set} option. */
final class Changes {
    @Option(
            names = "--set",
            paramLabel = "KEY.PATH=JSON",
            description = "Change one value of the manifest. May be repeated.")
    private List<String> overrides = List.of();

    Manifest applyTo(Manifest manifest) {
        return manifest.with(overrides);
    }
}
