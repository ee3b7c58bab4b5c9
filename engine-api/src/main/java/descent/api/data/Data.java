package descent.api.data;

import java.util.List;

/** What a dataset gives: a {@link Table} for the engine to split and code, or {@link Splits} that are ready to train. */
public sealed interface Data permits Table, Splits {
    /** A short name for tables and charts, such as {@code iris}. */
    String name();

    /** What a reader of the results should know: credit, stand-ins, rows or columns left out. Whole sentences. */
    List<String> notes();
}
