package descent.datasets.uci;

import descent.api.BadInput;
import descent.api.Plugin;
import descent.api.Setting;
import descent.api.data.DataContext;
import descent.api.data.Dataset;
import descent.api.data.Table;
import java.io.IOException;
import java.util.List;

/**
 * The UCI tasks in Table 1 of D. R. Wilson and T. R. Martinez, "The general inefficiency of batch training for gradient
 * descent learning", Neural Networks 16 (2003). Twelve are bundled, two generated, and twelve downloaded on first use.
 *
 * @param task a task's id, or {@code all}
 * @param rows which of its rows to use
 */
@Plugin(id = "uci", about = "The 26 UCI classification tasks of Wilson and Martinez (2003).")
public record Uci(
        @Setting(value = "A task's id, such as iris, sat or letter-recognition; or all.", required = true)
        String task,

        @Setting("Every row, or the subset behind the paper's Table 1.")
        Rows rows)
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
    }

    /** All of Iris. */
    public Uci() {
        this("iris", Rows.ALL);
    }

    @Override
    public List<Dataset> expand() {
        List<String> ids = task.equals(EVERY_TASK) ? Catalogue.ids() : List.of(task);
        return ids.stream().<Dataset>map(id -> new Uci(id, rows)).toList();
    }

    @Override
    public Table load(DataContext context) throws IOException {
        if (task.equals(EVERY_TASK)) {
            throw new BadInput("The task \"all\" stands for many tables: load each one that expand() gives.");
        }
        return Catalogue.find(task).load(rows, context);
    }
}
