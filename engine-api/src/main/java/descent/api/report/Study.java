package descent.api.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The stored results of one manifest.
 *
 * @param name the manifest's name
 * @param seed the manifest's seed, for analyses that draw random numbers
 * @param cells ordered by dataset, network, rule and falling rate, whatever the manifest's order
 * @param manifest its JSON text, with any overrides applied; empty for a sweep that a program made
 * @param provenance what else is needed to repeat it: versions, digests, the machine
 * @param replays trains stored runs again
 */
public record Study(
        String name, long seed, List<Cell> cells, String manifest, Map<String, String> provenance, Replays replays) {

    /** The cells of each problem, in order. Only cells of one problem can be compared fairly. */
    public Map<Problem, List<Cell>> byProblem() {
        return cells.stream().collect(Collectors.groupingBy(Cell::problem, LinkedHashMap::new, Collectors.toList()));
    }
}
