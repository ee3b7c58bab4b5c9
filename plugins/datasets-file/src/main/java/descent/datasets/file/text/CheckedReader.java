package descent.datasets.file.text;

import descent.api.BadInput;
import descent.api.Text;
import descent.datasets.file.faults.Limits;
import descent.datasets.file.faults.Messages;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Text in which no line is past the limit and no byte is outside the character set. */
final class CheckedReader extends Reader {
    private final Reader text;
    private final Charset charset;
    private int lineLength;

    CheckedReader(Reader text, Charset charset) {
        this.text = text;
        this.charset = charset;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count;
        try {
            count = text.read(chars, offset, length);
        } catch (CharacterCodingException e) {
            throw new BadInput("this is not " + charset + " text. " + Messages.NAME_THE_ENCODING, e);
        }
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

    @Override
    public void close() throws IOException {
        text.close();
    }
}
