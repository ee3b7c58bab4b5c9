package descent.api.model;

import descent.api.Extension;
import descent.api.Plugin;
import java.io.IOException;
import java.io.OutputStream;

/** Writes models in another program's format. Its {@link Plugin} id is the file extension that selects it. */
public interface Exporter extends Extension {
    /** Writes {@code model} to {@code out}, and leaves it open. */
    void export(Model model, OutputStream out) throws IOException;
}
