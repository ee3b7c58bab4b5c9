package descent.core.download;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** A private folder for unverified files. It lies inside the cache, since only a rename within one disk is atomic. */
final class Staging implements AutoCloseable {
    private final Path cache;
    private final Path root;
    private int scratchFiles;

    private Staging(Path cache, Path root) {
        this.cache = cache;
        this.root = root;
    }

    static Staging in(Path cache) throws IOException {
        return new Staging(cache, Files.createTempDirectory(createFolder(cache), ".partial-"));
    }

    /** A new, empty file. Unlike a temporary file it has the user's usual permissions, which the cache then keeps. */
    Path scratch() throws IOException {
        return Files.createFile(root.resolve(".download-" + scratchFiles++));
    }

    /** Where to write one of an item's files. */
    Path place(String file) throws IOException {
        return place(root, file);
    }

    /** Verifies the item and moves it into the cache. A rival doing the same only puts equal bytes in their place. */
    Path publish(Item item) throws IOException, Unavailable {
        item.verify(root);
        for (String file : item.files()) {
            Files.move(root.resolve(file), place(cache, file), StandardCopyOption.ATOMIC_MOVE);
        }
        return cache.resolve(item.path());
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private static Path place(Path root, String file) throws IOException {
        Path path = root.resolve(file);
        createFolder(requireNonNull(path.getParent()));
        return path;
    }

    /** Before JDK 19, {@link Files#createDirectories} refuses a symbolic link to a folder. */
    private static Path createFolder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }
}
