package descent.datasets.file.text;

import descent.api.BadInput;
import descent.datasets.file.faults.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Decompresses, and refuses a damaged file or one that expands out of all proportion. */
final class Gunzip extends GZIPInputStream {
    private static final int BUFFER = 1 << 16;

    private long compressed;
    private long expanded;

    private Gunzip(InputStream file) throws IOException {
        super(file, BUFFER);
    }

    static InputStream of(InputStream file) throws IOException {
        try {
            return new Gunzip(file);
        } catch (ZipException | EOFException e) {
            throw damaged(e);
        }
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        compressed += len;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (expanded > Limits.FREE_EXPANSION && expanded > Limits.EXPANSION * compressed) {
            throw new BadInput("the decompressed size is past the limit: over "
                    + Limits.FREE_EXPANSION / 1_000_000 + " MB and over " + Limits.EXPANSION
                    + " times the compressed size. If that is right, decompress the file first.");
        }
        try {
            int count = super.read(bytes, offset, length);
            expanded += Math.max(count, 0);
            return count;
        } catch (ZipException | EOFException e) {
            throw damaged(e);
        }
    }

    private static BadInput damaged(IOException cause) {
        return new BadInput("the gzip data is damaged or cut short.", cause);
    }
}
