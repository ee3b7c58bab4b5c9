package descent.datasets.file.rows;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Splits the next rows into cells on another core, while the caller turns the cells before them into values. */
public final class ReadAhead {
    /** A batch is this much text, counting a character for each cell. It then stays in the cache. */
    private static final int BATCH = 1 << 17;

    private final Rows rows;
    private Iterator<Row> current = Collections.emptyIterator();
    private List<Row> inUse = new ArrayList<>();
    private FutureTask<List<Row>> coming;

    /** From here on, only this object may take rows from {@code rows}. */
    public ReadAhead(Rows rows) {
        this.rows = rows;
        coming = fill(new ArrayList<>());
    }

    /** Two batches take turns, and their rows are used again. An empty one is the end. */
    private FutureTask<List<Row>> fill(List<Row> batch) {
        FutureTask<List<Row>> task = new FutureTask<>(() -> {
            int count = 0;
            Row row;
            for (int size = 0; size < BATCH && (row = rows.next()) != null; size += row.length() + row.size()) {
                if (count == batch.size()) {
                    batch.add(new Row());
                }
                batch.get(count++).set(row);
            }
            batch.subList(count, batch.size()).clear();
            return batch;
        });
        ForkJoinPool.commonPool().execute(task);
        return task;
    }

    /** As {@link Rows#next}. */
    public @Nullable Row next() throws IOException {
        if (!current.hasNext()) {
            List<Row> batch = await();
            if (batch.isEmpty()) {
                return null;
            }
            coming = fill(inUse);
            inUse = batch;
            current = batch.iterator();
        }
        return current.next();
    }

    private List<Row> await() throws IOException {
        // Does nothing if the task has begun. Otherwise all of the pool's threads could be waiting here.
        coming.run();
        try {
            return coming.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while reading");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException fault) {
                throw fault;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        }
    }
}
