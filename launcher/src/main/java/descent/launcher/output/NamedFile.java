package descent.launcher.output;

import descent.api.BadInput;
import descent.core.store.Drafts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A file that the user names with {@code -o}. */
public final class NamedFile {
    private NamedFile() {}

    /**
     * Writes {@code file} whole or not at all. Unless forced, it replaces only what Descent wrote there before, which
     * it knows by the first {@code signature} bytes being the same.
     */
    public static void write(Path file, int signature, boolean force, Drafts.Content content) throws IOException {
        Path parent = file.toAbsolutePath().getParent();
        if (parent == null || !Files.isDirectory(parent)) {
            throw new BadInput("cannot write " + file + ": there is no folder " + parent);
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInput("cannot write " + file + ": it is not an ordinary file");
        }
        Drafts.write(file, content, draft -> {
            if (!force
                    && Files.exists(file)
                    && Files.size(file) > 0
                    && !Arrays.equals(start(file, signature), start(draft, signature))) {
                throw new BadInput(
                        file + " exists, and Descent did not write it. Choose another name, or add --force.");
            }
        });
    }

    private static byte[] start(Path file, int length) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(length);
        }
    }
}
