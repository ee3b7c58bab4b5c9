package descent.reporters.statistics.contest;

import descent.api.report.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the swept settings that do nothing but set the training-set size. */
public final class SizeSettings {

    private SizeSettings() {}

    /** {@code trainRows}, and any setting whose value always is the size, such as parity's {@code size}. */
    public static Set<String> of(List<Problem> problems) {
        Map<String, Boolean> isSize = new HashMap<>();
        for (Problem problem : problems) {
            String size = String.valueOf(problem.trainSize());
            problem.swept()
                    .forEach((key, value) ->
                            isSize.merge(key, key.equals("trainRows") || value.equals(size), Boolean::logicalAnd));
        }
        isSize.values().removeIf(yes -> !yes);
        return isSize.keySet();
    }
}
