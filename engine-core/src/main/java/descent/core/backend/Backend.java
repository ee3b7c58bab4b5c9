package descent.core.backend;

import java.util.List;

/** A way to do the arithmetic. Whatever it is given to train side by side, each network's numbers are its own. */
public interface Backend {
    /** Part of a stored run's identity. */
    String name();

    /** The most networks that it can train side by side. */
    int capacity();

    /** Roughly the processor cycles for one presentation to all of {@code nets} networks trained side by side. */
    double cycles(Architecture architecture, Recipe recipe, int nets);

    /** Whether {@code nets} networks train sooner side by side than one after another. */
    default boolean together(Architecture architecture, Recipe recipe, int nets) {
        return nets == 1 || cycles(architecture, recipe, nets) < nets * cycles(architecture, recipe, 1);
    }

    /** Networks that start from {@code states}, which must all have made the same number of updates. */
    Nets open(Architecture architecture, Recipe recipe, List<NetState> states);
}
