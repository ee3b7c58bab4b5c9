package descent.datasets.uci;

import descent.api.data.DataContext;
import descent.api.data.Downloads;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/**
 * A file that the repository no longer offers, and that must not be bundled.
 *
 * @param copy the address of a public copy with the same bytes
 * @param file the file as the repository had it
 */
record Withdrawn(String copy, Remote.File file) implements Origin {
    @Override
    public List<String[]> rows(DataContext context) throws IOException {
        return Cells.parse(file.text(context.downloads(), new Downloads.Source(URI.create(copy), null)), 0);
    }

    @Override
    public String provenance() {
        return "The UCI Machine Learning Repository withdrew this data over permissions; do not redistribute it.";
    }
}
