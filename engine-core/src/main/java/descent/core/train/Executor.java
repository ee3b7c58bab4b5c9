package descent.core.train;

import java.util.List;

/** Somewhere to train packs. */
public interface Executor extends AutoCloseable {
    /** Trains {@code packs} and returns when all are done, or soon after the journal is cancelled. */
    void execute(List<Pack> packs, Journal journal) throws InterruptedException;

    /** Gives up whatever is kept from one call to the next. */
    @Override
    default void close() {}
}
