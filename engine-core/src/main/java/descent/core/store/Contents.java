package descent.core.store;

import java.util.List;
import java.util.Map;

/**
 * The study that a folder currently holds. It is stored as JSON, so its names are part of the format.
 *
 * @param manifest its text, or empty
 * @param folder what the manifest's paths are relative to
 */
public record Contents(
        String name, long seed, String manifest, String folder, Map<String, String> provenance, List<CellRef> cells) {}
