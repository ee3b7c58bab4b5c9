package descent.launcher.output;

import static java.util.Objects.requireNonNull;

import descent.api.BadInput;
import descent.api.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Results go to {@code out}; progress and diagnostics go to {@code err}. */
public record Terminal(PrintWriter out, PrintWriter err, boolean debug) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    public void print(String text) {
        out.println(tame(text));
        out.flush();
    }

    public void note(String text) {
        err.println(tame(text));
        err.flush();
    }

    /** Reports {@code fault}, after {@code context}, and gives the exit status that it calls for. */
    public int fail(String context, Throwable fault) {
        Throwable cause = fault instanceof UncheckedIOException wrapped ? requireNonNull(wrapped.getCause()) : fault;
        String message = cause instanceof BadInput
                        || cause.getClass() == IOException.class
                        || cause.getClass() == IllegalStateException.class
                ? cause.getMessage()
                : cause instanceof OutOfMemoryError
                        ? "the Java heap is full. Give it more with -Xmx, in DESCENT_JAVA_OPTS."
                        : cause + (debug ? "" : " (--debug shows where)");
        note("descent: " + context + message);
        if (debug) {
            fault.printStackTrace(err);
            err.flush();
        }
        return cause instanceof BadInput ? 2 : 1;
    }

    /** Prints rows in columns, each as wide as its longest entry. */
    public void table(List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> Arrays.setAll(
                widths, c -> Math.max(widths[c], c < row.size() ? row.get(c).length() : 0)));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int c = 0; c < row.size(); c++) {
                line.append("  ")
                        .append(row.get(c))
                        .append(" ".repeat(widths[c] - row.get(c).length()));
            }
            print(line.toString().stripTrailing());
        }
    }

    /** Names from users' files must not drive the terminal. */
    private static String tame(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    /** A length of time, to the precision that a person cares about. */
    public static String duration(double seconds) {
        if (seconds < 100) {
            return Text.number(Math.max(seconds, 0.1), seconds < 1 ? 1 : 2) + " s";
        }
        return seconds < 6000 ? Text.number(seconds / 60, 2) + " min" : Text.number(seconds / 3600, 2) + " h";
    }
}
