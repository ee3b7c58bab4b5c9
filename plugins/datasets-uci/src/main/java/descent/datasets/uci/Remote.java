package descent.datasets.uci;

import descent.api.data.DataContext;
import descent.api.data.Downloads;
import descent.api.data.Downloads.Source;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * Files at the repository: each at its legacy address, and else in the data set's zip file.
 *
 * @param zip the end of the zip file's address
 * @param headerLines the lines before the first row of each file
 * @param files the files, in the order in which they are pooled
 */
record Remote(String zip, int headerLines, List<File> files) implements Origin {
    private static final String LEGACY = "https://archive.ics.uci.edu/ml/machine-learning-databases/";
    private static final String ZIPS = "https://archive.ics.uci.edu/static/public/";

    /**
     * One file.
     *
     * @param path the end of its legacy address, and its place under {@code uci} in a mirror
     * @param sha256 the digest of its bytes
     */
    record File(String path, String sha256) {
        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }

        String text(Downloads downloads, Source... sources) throws IOException {
            return Files.readString(downloads.file("uci/" + path, sha256, List.of(sources)));
        }
    }

    Remote(String zip, int headerLines, File... files) {
        this(zip, headerLines, List.of(files));
    }

    @Override
    public List<String[]> rows(DataContext context) throws IOException {
        List<String[]> rows = new ArrayList<>();
        for (File file : files) {
            Source legacy = new Source(URI.create(LEGACY + file.path()), null);
            Source zipped = new Source(URI.create(ZIPS + zip), file.name());
            rows.addAll(Cells.parse(file.text(context.downloads(), legacy, zipped), headerLines));
        }
        return rows;
    }
}
