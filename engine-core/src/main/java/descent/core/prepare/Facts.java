package descent.core.prepare;

import java.util.List;

/**
 * What is known of a trial's data without holding it.
 *
 * @param tabular whether the engine split and coded it, rather than the dataset
 * @param resampled whether other trials have other data
 * @param chance the score of a network that has learned nothing
 */
public record Facts(
        String name,
        List<String> notes,
        boolean tabular,
        boolean resampled,
        int outputs,
        int trainRows,
        int holdoutRows,
        int testRows,
        String measure,
        double chance) {}
