package descent.datasets.file.text;

import descent.api.BadInput;
import descent.api.Text;
import descent.datasets.file.faults.Limits;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Refuses a line that is past the limit before anything holds it whole, as {@code readLine} would. */
final class LineLimit extends FilterReader {
    private int lineLength;

    LineLimit(Reader text) {
        super(text);
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count = super.read(chars, offset, length);
        // Reads are far shorter than the limit, so only a line that spans them can exceed it.
        int tail = 0;
        while (tail < count && chars[offset + count - 1 - tail] != '\n' && chars[offset + count - 1 - tail] != '\r') {
            tail++;
        }
        lineLength = tail < count ? tail : lineLength + tail;
        if (lineLength > Limits.LINE) {
            throw new BadInput("a line is past the limit of " + Text.count(Limits.LINE, "character") + ".");
        }
        return count;
    }
}
