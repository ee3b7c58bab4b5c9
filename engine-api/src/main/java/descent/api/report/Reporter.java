package descent.api.report;

import descent.api.Extension;
import java.io.IOException;
import java.util.List;

/**
 * Reads a finished study. A reporter analyses, presents, or both: first every reporter's analysis runs, and then each
 * may present what all of them found.
 */
public interface Reporter extends Extension {
    /**
     * Checks this reporter's settings before any training, so that a mistyped name is not found only after a long
     * sweep. A caller that already has results may skip it, so {@link #analyse} must not count on it.
     *
     * @param rules the rules of the manifest, each once, with its sweeps expanded
     * @throws descent.api.BadInput if a setting does not fit them
     */
    default void check(List<Rule> rules) {}

    /** What this reporter finds, as plain data. */
    default List<Section> analyse(Study study) {
        return List.of();
    }

    /** Shows or writes the {@code sections} of all the manifest's reporters, in the manifest's order. */
    default void present(Study study, List<Section> sections, Output output) throws IOException {}
}
