package descent.launcher.commands;

import picocli.CommandLine.Command;

@Command(name = "tune", header = "x")
public final class TuneCommand extends Subcommand {
    @Override
    public Integer call() {
        return 0;
    }
}
