package descent.core.download;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the user wants downloads kept and taken from. An empty variable counts as unset.
 *
 * @param variables the environment variables
 * @param system the name of the operating system
 * @param home the user's home folder
 */
record Environment(Map<String, String> variables, String system, String home) {
    Path cache() {
        return variable("DESCENT_CACHE")
                .map(Path::of)
                .orElseGet(() -> usualCaches().resolve("descent"));
    }

    @Nullable
    String mirror() {
        return variable("DESCENT_MIRROR").orElse(null);
    }

    private Path usualCaches() {
        if (system.startsWith("Windows")) {
            return variable("LOCALAPPDATA").map(Path::of).orElse(Path.of(home, "AppData", "Local"));
        }
        Path usual = system.startsWith("Mac") ? Path.of(home, "Library", "Caches") : Path.of(home, ".cache");
        return variable("XDG_CACHE_HOME").map(Path::of).orElse(usual);
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }
}
