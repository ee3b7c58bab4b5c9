package descent.datasets.file.text;

import descent.api.BadInput;
import descent.datasets.file.faults.Limits;
import descent.datasets.file.faults.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;

/**
 * An open file, with a preview from which to tell its layout. A pipe can so be read in one pass.
 *
 * @param text all of the text, with no byte-order mark
 * @param head its first whole lines
 */
public record Input(Reader text, String head) implements Closeable {
    private static final int HEAD = 1 << 17;

    /** Long lines lengthen the preview until it has this many. */
    private static final int HEAD_LINES = 8;

    static Input of(Reader text) throws IOException {
        StringBuilder start = new StringBuilder();
        char[] chars = new char[8192];
        int lines = 0;
        int whole = 0;
        int count = 0;
        while ((start.length() < HEAD || (lines < HEAD_LINES && whole < Limits.LINE))
                && (count = text.read(chars)) >= 0) {
            for (int i = 0; i < count; i++) {
                if (chars[i] != '\uFEFF' || !start.isEmpty()) {
                    start.append(chars[i]);
                }
                if (chars[i] == '\n' || chars[i] == '\r') {
                    lines++;
                    whole = start.length();
                }
            }
        }
        String head = start.substring(0, count < 0 ? start.length() : whole);
        if (head.isBlank()) {
            throw new BadInput("the file is empty.");
        }
        if (head.chars().filter(c -> c == 0).count() * 3 > head.length()) {
            throw new BadInput("this is not text, or it is in another encoding. " + Messages.NAME_THE_ENCODING);
        }
        PushbackReader all = new PushbackReader(text, start.length());
        all.unread(start.toString().toCharArray());
        return new Input(all, head);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
