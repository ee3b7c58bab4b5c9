package descent.api.data;

import descent.api.BadInput;
import descent.api.Extension;
import java.io.IOException;
import java.util.List;

/** A source of labelled examples. */
public interface Dataset extends Extension {
    /**
     * Reads or generates the data. The result must depend only on the settings, the files they name and the context's
     * seed.
     *
     * @throws BadInput if the user's settings or files are at fault
     */
    Data load(DataContext context) throws IOException;

    /** Whether each trial draws data of its own. If not, {@link #load} is called once and serves all trials. */
    default boolean drawsEachTrial() {
        return false;
    }

    /** The datasets that these settings stand for, where one word names many, as {@code "task": "all"} does. */
    default List<Dataset> expand() {
        return List.of(this);
    }
}
