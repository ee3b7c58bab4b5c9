package descent.datasets.uci;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import descent.api.data.Downloads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Serves files from a folder and notes what was asked. With no folder, a test that needs a file is skipped. */
final class FolderDownloads implements Downloads {
    final List<Source> sources = new ArrayList<>();
    private final String folder;

    FolderDownloads(String folder) {
        this.folder = folder;
    }

    @Override
    public Path file(String path, String sha256, List<Source> wanted) {
        assumeTrue(folder != null && Files.isDirectory(Path.of(folder)), "DESCENT_MIRROR names no folder");
        sources.addAll(wanted);
        return Path.of(folder, path);
    }

    @Override
    public Path folder(String path, List<String> names, String sha256, Source archive) {
        throw new AssertionError("no task is a folder");
    }
}
