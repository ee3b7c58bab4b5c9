package descent.api.report;

import java.io.IOException;
import java.io.Writer;

/** Where a reporter presents. */
public interface Output {
    /** Prints {@code text} and a line break to standard output. */
    void print(String text);

    /**
     * Writes the file {@code name} in the output folder, as UTF-8. It appears whole or not at all, and never replaces a
     * file that Descent did not write.
     */
    void write(String name, Content content) throws IOException;

    /** The text of a file. */
    @FunctionalInterface
    interface Content {
        /** Writes the text to {@code writer}, and leaves it open. */
        void writeTo(Writer writer) throws IOException;
    }
}
