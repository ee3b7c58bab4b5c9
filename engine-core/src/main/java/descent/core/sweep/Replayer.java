package descent.core.sweep;

import descent.api.BadInput;
import descent.api.report.Replays;
import descent.api.report.Run;
import descent.api.report.Surface;
import descent.core.backend.NetState;
import descent.core.backend.plain.PlainSurface;
import descent.core.plan.CellPlan;
import descent.core.plan.Contest;
import descent.core.plan.Job;
import descent.core.plan.Plan;
import descent.core.store.CellRef;
import descent.core.store.Contents;
import descent.core.train.Lockstep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Trains stored runs again for reporters. The plan, and so the data, is loaded only if one of them asks. */
public final class Replayer implements Replays {
    private final Supplier<Plan> planner;
    private final List<CellRef> cells;
    private final Map<String, Job> jobs = new HashMap<>();

    public Replayer(Supplier<Plan> planner, Contents contents) {
        this.planner = planner;
        cells = contents.cells();
    }

    @Override
    public List<double[]> weights(Run run, long[] presentations) {
        Job job = job(run);
        Lockstep alone = new Lockstep(List.of(job), List.of(job.start()), 0);
        List<double[]> path = new ArrayList<>();
        for (long point : presentations) {
            alone.advanceTo(point);
            double[] weights = alone.nets().weights(0);
            if (!NetState.of(weights).finite()) {
                break;
            }
            path.add(weights);
        }
        return path;
    }

    @Override
    public Surface surface(Run run) {
        Job job = job(run);
        return PlainSurface.of(job.architecture(), job.sample().splits().train());
    }

    private synchronized Job job(Run run) {
        if (jobs.isEmpty()) {
            Map<String, List<CellRef>> byRule = cells.stream()
                    .collect(Collectors.groupingBy(cell -> cell.rule().label()));
            for (Contest contest : planner.get().contests()) {
                for (CellRef cell : byRule.getOrDefault(contest.shown().label(), List.of())) {
                    CellPlan planned =
                            cell.problem().equals(contest.problem()) ? contest.cell(cell.rate(), cell.budget()) : null;
                    if (planned != null && planned.key().equals(cell.key())) {
                        planned.jobs().forEach(job -> jobs.put(job.id(), job));
                    }
                }
            }
        }
        Job job = jobs.get(run.id());
        if (job == null) {
            throw new BadInput(
                    "run " + run.id() + " cannot be replayed, because its data or a plugin has changed since it"
                            + " was trained. Run the manifest again.");
        }
        return job;
    }
}
