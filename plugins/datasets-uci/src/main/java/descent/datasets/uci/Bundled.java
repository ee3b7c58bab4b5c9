package descent.datasets.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import descent.api.data.DataContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * A table inside the plugin's jar, written by {@code bundle.R}.
 *
 * @param name its file, without the extension
 */
record Bundled(String name) implements Origin {
    @Override
    public List<String[]> rows(DataContext context) throws IOException {
        try (InputStream resource = requireNonNull(Bundled.class.getResourceAsStream(name + ".csv.gz"), name);
                InputStream text = new GZIPInputStream(resource)) {
            return Cells.parse(new String(text.readAllBytes(), UTF_8), 0);
        }
    }
}
