package descent.launcher.commands;

import descent.api.BadInput;
import descent.core.train.Threads;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class Cores {
    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Train on this many threads. Default: one for each core.")
    private int count = new Threads().count();

    Threads threads() {
        if (count < 1) {
            throw new BadInput("--threads must be at least 1, but is " + count);
        }
        return new Threads(count);
    }
}
