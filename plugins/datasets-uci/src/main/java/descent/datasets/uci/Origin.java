package descent.datasets.uci;

import descent.api.data.DataContext;
import java.io.IOException;
import java.util.List;

/** Where a task's rows come from. */
sealed interface Origin permits Bundled, Remote, Withdrawn, Led {
    /** The provenance of all that the repository still offers. */
    String UCI = "From the UCI Machine Learning Repository, under CC BY 4.0.";

    /** The cells of each row, with the rows of all files pooled in order. */
    List<String[]> rows(DataContext context) throws IOException;

    /** A sentence on the source and its terms. */
    default String provenance() {
        return UCI;
    }
}
