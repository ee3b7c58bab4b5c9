package descent.core.download;

import descent.core.identity.Digest;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * A file or a folder that a dataset asks for.
 *
 * @param path where it lies under the root of a cache or a mirror
 * @param files the paths of its files under that root, in order; only {@code path} if it is a file
 * @param sha256 the digest of the file, or of the folder's listing
 */
record Item(String path, List<String> files, String sha256) {
    Item {
        for (String file : files) {
            if (file.contains("\\") || file.contains(":") || file.matches("(.*/)?\\.{0,2}(/.*)?")) {
                throw new IllegalArgumentException("not a plain relative path: " + file);
            }
        }
    }

    static Item file(String path, String sha256) {
        return new Item(path, List.of(path), sha256);
    }

    static Item folder(String path, List<String> names, String sha256) {
        return new Item(
                path, names.stream().sorted().map(name -> path + "/" + name).toList(), sha256);
    }

    /** What follows {@code path} in one of the files: a slash and its name, or nothing if this is that file. */
    String suffix(String file) {
        return file.substring(path.length());
    }

    boolean isIntactIn(Path root) {
        try {
            verify(root);
            return true;
        } catch (Unavailable e) {
            return false;
        }
    }

    void verify(Path root) throws Unavailable {
        try {
            String found = files.contains(path) ? Digest.ofFile(root.resolve(path)) : digestOfListing(root);
            if (!found.equalsIgnoreCase(sha256)) {
                throw new Unavailable("the SHA-256 is " + found + ", but should be " + sha256);
            }
        } catch (NoSuchFileException e) {
            throw new Unavailable("there is no file " + e.getFile(), e);
        } catch (IOException e) {
            throw new Unavailable("unreadable (" + e + ")", e);
        }
    }

    private String digestOfListing(Path root) throws IOException {
        StringBuilder listing = new StringBuilder();
        for (String file : files) {
            listing.append(
                    Digest.ofFile(root.resolve(file)) + "  " + suffix(file).substring(1) + "\n");
        }
        return Digest.ofText(listing.toString());
    }
}
