package descent.api.data;

import descent.api.BadInput;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fetches public data into the user's cache, or from their mirror, and verifies it. */
public interface Downloads {
    /**
     * A local copy of one file.
     *
     * @param path where the file lies in a mirror and in the cache, such as {@code uci/iris/iris.data}
     * @param sha256 the digest of its bytes, in hexadecimal
     * @param sources where to get it, in order of preference
     * @throws BadInput if no source gives those bytes
     */
    Path file(String path, String sha256, List<Source> sources);

    /**
     * A local folder that holds the named files.
     *
     * @param path where the folder lies in a mirror and in the cache
     * @param names the files in it
     * @param sha256 the digest of what {@code sha256sum} prints for the files, in order of name
     * @param archive a zip file, with the folder inside it as its member
     * @throws BadInput if the files cannot be had
     */
    Path folder(String path, List<String> names, String sha256, Source archive);

    /**
     * A place on the network.
     *
     * @param url the address to fetch
     * @param member the path to take out of it, if it is a zip file; else null
     */
    record Source(URI url, @Nullable String member) {}
}
