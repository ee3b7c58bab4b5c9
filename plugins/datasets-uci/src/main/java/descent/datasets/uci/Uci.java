package descent.datasets.uci;

import descent.api.BadInput;
import descent.api.Plugin;
import descent.api.Setting;
import descent.api.data.DataContext;
import descent.api.data.Dataset;
import descent.api.data.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The UCI tasks in Table 1 of D. R. Wilson and T. R. Martinez, "The general inefficiency of batch training for gradient
 * descent learning", Neural Networks 16 (2003). Twelve are bundled, two generated, and twelve downloaded on first use.
 *
 * @param task a task's id, or {@code all}
 * @param rows which of its rows to use
 * @param generate the rows of a generated task, or null for as many as the paper had
 */
@Plugin(id = "uci", about = "The 26 UCI classification tasks of Wilson and Martinez (2003).")
public record Uci(
        @Setting(value = "A task's id, such as iris, sat or letter-recognition; or all.", required = true)
        String task,

        @Setting("Every row, or the subset behind the paper's Table 1.")
        Rows rows,

        @Setting(value = "For the two LED tasks: how many rows to generate.", min = 50, max = 1_000_000) @Nullable
        Integer generate)
        implements Dataset {

    static final String EVERY_TASK = "all";

    /** Which rows of a task to use. */
    public enum Rows {
        /** Every labelled row of all its files. */
        ALL,
        /** The rows of which 60% give the training size in Table 1. */
        PAPER
    }

    /** Checks that the task exists. */
    public Uci {
        if (!task.equals(EVERY_TASK)) {
            Catalogue.find(task);
        }
        if (generate != null
                && (task.equals(EVERY_TASK) || !(Catalogue.find(task).origin() instanceof Led))) {
            throw new BadInput("generate applies only to led-creator and led-creator-17");
        }
    }

    /** A task at its usual size. */
    public Uci(String task, Rows rows) {
        this(task, rows, null);
    }

    /** All of Iris. */
    public Uci() {
        this("iris", Rows.ALL);
    }

    @Override
    public List<Dataset> expand() {
        List<String> ids = task.equals(EVERY_TASK) ? Catalogue.ids() : List.of(task);
        return ids.stream().<Dataset>map(id -> new Uci(id, rows, generate)).toList();
    }

    @Override
    public Table load(DataContext context) throws IOException {
        if (task.equals(EVERY_TASK)) {
            throw new BadInput("The task \"all\" stands for many tables: load each one that expand() gives.");
        }
        Task found = Catalogue.find(task);
        if (generate != null && found.origin() instanceof Led led) {
            found = new Task(
                    task, found.creators(), found.columns(), found.paper(), new Led(generate, led.noiseBits()));
        }
        return found.load(rows, context);
    }
}
