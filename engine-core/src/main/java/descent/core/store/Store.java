package descent.core.store;

import descent.api.BadInput;
import descent.api.Text;
import descent.api.model.Model;
import descent.api.report.Cell;
import descent.api.report.Replays;
import descent.api.report.Run;
import descent.api.report.Section;
import descent.api.report.Study;
import descent.core.settings.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** A {@code results.db}: the runs, the current study, and a record of the files that were derived from it. */
public final class Store implements AutoCloseable {
    public static final String FILE = "results.db";

    private final Database database;
    private final Runs runs;
    private @Nullable Contents contents;

    private Store(Database database) {
        this.database = database;
        runs = new Runs(database);
    }

    /** Starts to unpack and load SQLite's native library, which takes a while, beside the caller's other work. */
    public static void warmUp() {
        Thread thread = new Thread(() -> {
            try {
                temporary().close();
            } catch (RuntimeException reportedWhenAStoreIsOpened) {
                // The same fault is met again there.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    public static Store temporary() {
        return new Store(new Database(null));
    }

    /** Opens the store in {@code folder}, which must have one. */
    public static Store existing(Path folder) {
        requireIn(folder);
        return in(folder);
    }

    public static void requireIn(Path folder) {
        if (!Files.isRegularFile(folder.resolve(FILE))) {
            throw new BadInput(folder + " has no " + FILE + "; give the folder that descent run wrote to");
        }
    }

    static Store in(Path folder) {
        return new Store(new Database(folder.resolve(FILE)));
    }

    public Runs runs() {
        return runs;
    }

    /** Makes all that has been saved durable. A commit costs as much as many small runs, so they share one. */
    public void commit() {
        database.commit();
    }

    public void setContents(Contents contents) {
        database.execute("DELETE FROM study");
        database.execute("INSERT INTO study VALUES (1, ?)", Json.MAPPER.writeValueAsString(contents));
        commit();
        this.contents = contents;
    }

    public Contents contents() {
        if (contents == null) {
            try {
                contents = database
                        .query(
                                "SELECT json FROM study WHERE part = 1",
                                row -> Json.MAPPER.readValue(row.getString(1), Contents.class))
                        .stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInput(
                                "no manifest has been run to its end in this folder; run it again to finish it"));
            } catch (JacksonException e) {
                throw new BadInput(FILE + " is damaged: its study cannot be read: " + e.getOriginalMessage(), e);
            }
        }
        return contents;
    }

    /** Keeps findings about the current study that no reporter could derive again, such as how it was chosen. */
    public void setPreface(Section section) {
        database.execute(
                "INSERT OR REPLACE INTO study VALUES (2, ?)", Json.MAPPER.writeValueAsString(Preface.of(section)));
        commit();
    }

    /** What {@link #setPreface} kept, if anything. */
    public List<Section> preface() {
        return database.query(
                "SELECT json FROM study WHERE part = 2",
                row -> Json.MAPPER.readValue(row.getString(1), Preface.class).section());
    }

    public Study study(Replays replays) {
        Contents study = contents();
        return new Study(
                study.name(),
                study.seed(),
                study.cells().stream().map(runs::cell).toList(),
                study.manifest(),
                study.provenance(),
                replays);
    }

    /** The model of the current study's run with this {@code id}; with null, of the one that a user would expect. */
    public Model model(@Nullable String id) {
        List<CellRef> refs = contents().cells();
        List<Cell> cells = refs.stream().map(runs::cell).toList();
        String wanted = id != null ? id : Choice.of(cells, refs).id();
        for (int c = 0; c < cells.size(); c++) {
            for (Run run : cells.get(c).runs()) {
                if (run.id().equals(wanted)) {
                    return runs.model(refs.get(c), run, provenance(cells.get(c), run));
                }
            }
        }
        throw new BadInput(
                "there is no run " + id + " in " + contents().name() + "; the run column of runs.csv lists them");
    }

    private Map<String, String> provenance(Cell cell, Run run) {
        Map<String, String> provenance = new LinkedHashMap<>();
        provenance.put("study", contents().name());
        provenance.put("run", run.id());
        provenance.put("dataset", cell.problem().dataset());
        provenance.put("rule", cell.rule().label());
        provenance.put("rate", Text.number(cell.rate()));
        provenance.put("trial", Integer.toString(run.trial()));
        provenance.put("status", Text.of(run.status()));
        provenance.put("epoch", Text.number(run.bestEpoch()));
        return provenance;
    }

    boolean wrote(String name, String digest) {
        return !database.query("SELECT 1 FROM files WHERE name = ? AND digest = ?", row -> 1, name, digest)
                .isEmpty();
    }

    void noteWritten(String name, String digest) {
        database.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", name, digest);
    }

    List<String> written() {
        return database.query("SELECT DISTINCT name FROM files", row -> row.getString(1));
    }

    @Override
    public void close() {
        database.close();
    }
}
