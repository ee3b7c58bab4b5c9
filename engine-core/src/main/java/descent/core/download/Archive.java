package descent.core.download;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Takes an item out of a zip file. Entries are looked up by name, so the archive has no say in what is written where. */
final class Archive {
    private Archive() {}

    static void extract(Path archive, String member, Item item, Staging staging, long limit)
            throws IOException, Unavailable {
        String prefix = member.endsWith("/") ? member.substring(0, member.length() - 1) : member;
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            long written = 0;
            for (String file : item.files()) {
                String name = prefix + item.suffix(file);
                ZipEntry entry = zip.getEntry(name);
                if (entry == null) {
                    throw new Unavailable("the zip file has no " + name);
                }
                try (InputStream in = zip.getInputStream(entry);
                        FileChannel out = FileChannel.open(
                                staging.place(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    // Counts real bytes: the size that an entry declares can be false.
                    written += out.transferFrom(Channels.newChannel(in), 0, limit - written + 1);
                }
                if (written > limit) {
                    throw Unavailable.tooLarge(limit);
                }
            }
        } catch (ZipException | EOFException e) {
            throw new Unavailable("not a sound zip file (" + e.getMessage() + ")", e);
        }
    }
}
