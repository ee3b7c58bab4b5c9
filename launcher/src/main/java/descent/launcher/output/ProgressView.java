package descent.launcher.output;

import descent.api.Text;
import descent.core.sweep.Progress;
import java.util.function.Consumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows a sweep's progress: a bar on a terminal, and a line now and then elsewhere. A quick sweep shows nothing. */
public final class ProgressView implements Consumer<Progress>, AutoCloseable {
    private static final double FIRST_BAR = 1;
    private static final double FIRST_LINE = 10;
    private static final double LONGEST_SILENCE = 60;

    private final Terminal terminal;
    private final boolean interactive = Boolean.getBoolean("descent.terminal");
    private final long began = System.nanoTime();
    private double nextLine = FIRST_LINE;
    private @Nullable ProgressBar bar;

    public ProgressView(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void accept(Progress progress) {
        double seconds = (System.nanoTime() - began) / 1e9;
        String runs = Text.count(progress.finished()) + " of " + Text.count(progress.runs(), "run");
        if (interactive && seconds >= FIRST_BAR) {
            if (bar == null) {
                bar = new ProgressBarBuilder()
                        .setInitialMax(100)
                        .setUnit("%", 1)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(250)
                        .continuousUpdate()
                        .hideEta()
                        .setConsumer(new ConsoleProgressBarConsumer(System.err))
                        .clearDisplayOnFinish()
                        .build();
            }
            bar.stepTo((long) (100 * progress.share())).setExtraMessage(runs + left(progress, seconds));
        } else if (!interactive && seconds >= nextLine) {
            nextLine = seconds + Math.min(seconds, LONGEST_SILENCE);
            terminal.note(Math.round(100 * progress.share()) + "% trained, " + runs + left(progress, seconds));
        }
    }

    private static String left(Progress progress, double seconds) {
        return progress.share() <= 0
                ? ""
                : ", about " + Terminal.duration(seconds * (1 / progress.share() - 1)) + " left";
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
