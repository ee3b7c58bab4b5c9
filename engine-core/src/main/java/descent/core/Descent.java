package descent.core;

import descent.api.BadInput;
import descent.api.model.Model;
import descent.core.download.DownloadCache;
import descent.core.experiment.Experiment;
import descent.core.model.ModelFile;
import descent.core.plan.Plan;
import descent.core.store.Drafts;
import descent.core.store.Folder;
import descent.core.store.Store;
import descent.core.sweep.Sweep;
import descent.core.train.Threads;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Descent as a library: trains an {@link Experiment}, and loads models.
 *
 * <p>Start Java with {@code --add-modules jdk.incubator.vector -XX:ObjectAlignmentInBytes=64}. The first gives the fast
 * back end, and the second aligns its arrays. Interrupting the calling thread stops a sweep.
 */
public final class Descent {
    private Descent() {}

    /** Trains {@code experiment} on all cores, and keeps the results until they are closed. */
    public static Results run(Experiment experiment) throws InterruptedException {
        Store store = Store.temporary();
        try {
            Plan plan = Plan.of(experiment, DownloadCache.fromEnvironment());
            new Sweep(store, new Threads(), progress -> {}).run(plan, "", Path.of(""));
            return new Results(store, () -> plan);
        } catch (InterruptedException | RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Trains the runs of {@code experiment} that {@code folder} lacks, on that many {@code threads}. */
    public static Results run(Experiment experiment, Path folder, int threads)
            throws IOException, InterruptedException {
        Threads executor = new Threads(threads);
        Plan plan = Plan.of(experiment, DownloadCache.fromEnvironment());
        try (Folder held = Folder.open(folder)) {
            new Sweep(held.store(), executor, progress -> {}).run(plan, "", folder);
        }
        return new Results(Store.existing(folder), () -> plan);
    }

    /** The results that a program or {@code descent run} left in {@code folder}. Their runs cannot be replayed. */
    public static Results open(Path folder) {
        return new Results(Store.existing(folder), () -> {
            throw new BadInput("replaying needs the experiment: get the results from Descent.run");
        });
    }

    /** Reads a model that {@link #save}, {@code descent export} or {@code descent tune} wrote. */
    public static Model load(Path file) {
        return ModelFile.read(file);
    }

    /** Writes {@code model} as JSON. It replaces {@code file}, whole or not at all. */
    public static void save(Model model, Path file) throws IOException {
        Drafts.write(file, out -> ModelFile.write(model, out), draft -> {});
    }
}
