package descent.core.train;

import descent.api.data.Scorer;
import descent.api.data.Splits;
import descent.api.report.Cell;
import descent.api.report.Status;
import descent.core.backend.NetState;
import descent.core.backend.Nets;
import descent.core.backend.Recipe;
import descent.core.experiment.Stop;
import descent.core.plan.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Trains a pack of runs to their ends on the calling thread: scores them, stops them and saves them. */
public final class Trainer {
    private static final long CHECKPOINT_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Journal journal;

    public Trainer(Journal journal) {
        this.journal = journal;
    }

    /** Trains the jobs of one pack. A plugin's exception becomes the result of the runs that meet it. */
    public void train(List<Job> jobs) {
        Map<Integer, List<Learner>> byEpoch = new TreeMap<>();
        for (Job job : jobs) {
            Snapshot start = journal.start(job);
            if (start.status() != null) {
                journal.advance(job, start.epochs());
                save(job, start);
                continue;
            }
            Learner learner = new Learner(job, start);
            journal.advance(job, learner.epochs);
            byEpoch.computeIfAbsent(learner.epochs, unused -> new ArrayList<>()).add(learner);
        }
        byEpoch.values().forEach(this::finish);
    }

    /** Each time some runs end, the others are laid out afresh, in whichever way is then quickest. */
    private void finish(List<Learner> learners) {
        List<Learner> live = learners;
        while (!live.isEmpty() && !journal.cancelled()) {
            Job any = live.get(0).job;
            if (!any.setup()
                    .backend()
                    .together(any.architecture(), any.cell().contest().recipe(), live.size())) {
                live.forEach(learner -> finish(List.of(learner)));
                return;
            }
            List<Snapshot> before = live.stream()
                    .map(learner -> learner.snapshot(Double.NaN, Double.NaN))
                    .toList();
            List<Snapshot> after;
            try {
                after = stretch(live);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                isolate(live, before, e);
                return;
            }
            for (int net = 0; net < live.size(); net++) {
                save(live.get(net).job, after.get(net));
            }
            live = live.stream().filter(learner -> learner.status == null).toList();
        }
    }

    /** Repeats each run alone, so that a fault in one run never changes the results of its neighbours. */
    private void isolate(List<Learner> learners, List<Snapshot> before, Throwable fault) {
        if (learners.size() == 1) {
            String where = fault.getStackTrace().length == 0 ? "" : " (in " + fault.getStackTrace()[0] + ")";
            // Recorded from the start, since the last snapshot's epoch depends on the clock and on the neighbours.
            Job job = learners.get(0).job;
            journal.advance(job, -learners.get(0).epochs);
            save(job, Snapshot.start(job).failed(fault + where));
            return;
        }
        for (int net = 0; net < learners.size(); net++) {
            journal.advance(learners.get(net).job, before.get(net).epochs() - learners.get(net).epochs);
            finish(List.of(new Learner(learners.get(net).job, before.get(net))));
        }
    }

    private void save(Job job, Snapshot snapshot) {
        journal.save(job, snapshot);
        if (snapshot.status() != null) {
            journal.advance(job, job.budget() - snapshot.epochs());
        }
    }

    /** Trains until a run ends or a checkpoint is due, and gives a snapshot of each run. */
    private List<Snapshot> stretch(List<Learner> live) {
        long began = System.nanoTime();
        Job any = live.get(0).job;
        Lockstep pack = new Lockstep(
                live.stream().map(learner -> learner.job).toList(),
                live.stream().map(learner -> learner.state).toList(),
                live.get(0).epochs);
        boolean ended;
        do {
            ended = epoch(pack, live);
            journal.advance(any, live.size());
        } while (!ended && !journal.cancelled() && System.nanoTime() - began < CHECKPOINT_NANOS);

        for (int net = 0; net < live.size(); net++) {
            live.get(net).state = pack.nets().state(net);
        }
        double[] losses = ended ? Scores.trainLoss(pack.nets(), any.architecture(), pack.data()) : new double[0];
        double[] tests = testScores(live, pack.data());
        double share = (System.nanoTime() - began) / 1e9 / live.size();
        List<Snapshot> snapshots = new ArrayList<>();
        for (int net = 0; net < live.size(); net++) {
            Learner learner = live.get(net);
            learner.seconds += share;
            boolean measured = learner.status != null && learner.status != Status.DIVERGED;
            snapshots.add(learner.snapshot(tests[net], measured ? losses[net] : Double.NaN));
        }
        return snapshots;
    }

    /** Trains and judges one epoch, and says whether any run ended. */
    private static boolean epoch(Lockstep pack, List<Learner> live) {
        Job any = live.get(0).job;
        int epoch = live.get(0).epochs + 1;
        double every = any.experiment().scoreEvery();
        boolean scoring = any.sample().facts().holdoutRows() > 0;
        int index = live.get(0).scorings();
        for (double due; scoring && (due = Cell.epochAt(index, every, Integer.MAX_VALUE)) <= epoch; index++) {
            pack.advanceTo((long) Math.floor(due * any.instances() + 1e-6));
            score(pack, live, learner -> true);
        }
        pack.advanceTo((long) epoch * any.instances());
        markDiverged(pack.nets(), live);
        if (scoring && (index == 0 || Cell.epochAt(index - 1, every, epoch) < epoch)) {
            score(pack, live, learner -> learner.job.budget() == epoch);
        }

        Stop stop = any.experiment().stop();
        double[] accuracy = stop.trainAccuracy() == null
                ? null
                : Scores.trainAccuracy(pack.nets(), any.architecture(), pack.data(), stop.within());
        boolean ended = false;
        for (int net = 0; net < live.size(); net++) {
            Learner learner = live.get(net);
            learner.epochs = epoch;
            learner.judge(accuracy == null ? Double.NaN : accuracy[net]);
            ended |= learner.status != null;
        }
        return ended;
    }

    private static void score(Lockstep pack, List<Learner> live, Predicate<Learner> due) {
        markDiverged(pack.nets(), live);
        Scores scores = null;
        for (int net = 0; net < live.size(); net++) {
            Learner learner = live.get(net);
            if (learner.status == null && due.test(learner)) {
                if (scores == null) {
                    scores = Scores.of(pack.nets(), learner.job.architecture(), pack.data(), Scorer.Part.HOLDOUT);
                }
                learner.record(scores, pack.nets(), net);
            }
        }
    }

    private static void markDiverged(Nets nets, List<Learner> live) {
        if (!nets.finite()) {
            for (int net = 0; net < live.size(); net++) {
                if (live.get(net).status == null
                        && !NetState.of(nets.weights(net)).finite()) {
                    live.get(net).diverge();
                }
            }
        }
    }

    /** The test score of each run that has ended, at its best weights. */
    private static double[] testScores(List<Learner> live, List<Splits> data) {
        double[] scores = new double[live.size()];
        Arrays.fill(scores, Double.NaN);
        List<Integer> due = new ArrayList<>();
        List<NetState> best = new ArrayList<>();
        for (int net = 0; net < live.size(); net++) {
            Learner learner = live.get(net);
            boolean hasBest = learner.best().length > 0;
            if (learner.status != null
                    && data.get(net).test().rows() > 0
                    && (hasBest || learner.status != Status.DIVERGED)) {
                due.add(net);
                best.add(NetState.of(hasBest ? learner.best() : learner.state.weights()));
            }
        }
        if (!due.isEmpty()) {
            Job any = live.get(0).job;
            Nets nets = any.setup().backend().open(any.architecture(), Recipe.NONE, best);
            double[] own = Scores.of(
                            nets,
                            any.architecture(),
                            due.stream().map(data::get).toList(),
                            Scorer.Part.TEST)
                    .own();
            for (int k = 0; k < own.length; k++) {
                scores[due.get(k)] = own[k];
            }
        }
        return scores;
    }
}
