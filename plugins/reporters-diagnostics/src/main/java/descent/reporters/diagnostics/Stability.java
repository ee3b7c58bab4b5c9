package descent.reporters.diagnostics;

import descent.api.Plugin;
import descent.api.Setting;
import descent.api.Text;
import descent.api.report.Cell;
import descent.api.report.Grid.Entry;
import descent.api.report.Grid.Heading;
import descent.api.report.Reporter;
import descent.api.report.Section;
import descent.api.report.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sets the stability limit of batch training, 2/λ for the top eigenvalue λ of the summed loss's Hessian, beside the
 * largest rate that in fact trained. λ changes as the network learns (Cohen et al., "Gradient descent on neural
 * networks typically occurs at the edge of stability", 2021), so it is measured along the way.
 *
 * @param points the epochs of each run at which λ is measured, besides the start
 * @param rows the most training rows that the Hessian is summed over
 * @param problems the most problems replayed
 */
@Plugin(id = "stability", about = "Compares the stability limit of batch training with the rates that trained.")
public record Stability(
        @Setting(value = "The epochs of each run at which the eigenvalue is measured.", min = 2, max = 1000)
        int points,

        @Setting(value = "The most training rows that the Hessian is summed over.", min = 100)
        int rows,

        @Setting(value = "The most problems replayed.", min = 1)
        int problems)
        implements Reporter {

    private static final List<Heading> HEADINGS = List.of(
            new Heading("rule", "Rule"),
            new Heading("train_size", null),
            new Heading("batch_size", null),
            new Heading("replayed_rate", null),
            new Heading("eigenvalue_start", "λ at start"),
            new Heading("eigenvalue_peak", "Peak λ"),
            new Heading("eigenvalue_end", "λ at end"),
            new Heading("gain", "Gain"),
            new Heading("limit", "Limit"),
            new Heading("trained_rate", "Largest rate that trained"),
            new Heading("failed_rate", "Next rate up"));

    /** The default settings. */
    public Stability() {
        this(12, 4000, 6);
    }

    @Override
    public List<Section> analyse(Study study) {
        List<String> method = List.of(
                "λ is the top eigenvalue of the summed loss's Hessian in trial 1, at each rule's largest rate that"
                        + " trained (else its smallest).",
                "The limit, 2 / (gain × peak λ), applies only to rules that update once an epoch. The gain is the"
                        + " effect of a mean or of momentum, measured from the first updates.",
                RateSweep.TRAINED);
        Diagnosis.Form form =
                new Diagnosis.Form("Stability", "Curvature and the rates that trained", "stability", HEADINGS, method);
        return List.of(form.fill(study, problems, rows, subject -> diagnose(subject, study)));
    }

    private Diagnosis diagnose(Subject subject, Study study) {
        List<Curvature> curvatures = RateSweep.of(subject, study.replays()).stream()
                .map(sweep -> Curvature.along(sweep, study, points, rows))
                .toList();
        return new Diagnosis(
                finding(subject, curvatures),
                curvatures.stream().map(curvature -> row(subject, curvature)).toList(),
                List.of(StabilityCharts.rates(subject, curvatures), StabilityCharts.eigenvalues(subject, curvatures)),
                curvatures.stream()
                        .flatMap(curvature -> caveats(subject, curvature).stream())
                        .toList());
    }

    private static Diagnosis.Row row(Subject subject, Curvature curvature) {
        Cell cell = curvature.sweep().followed();
        double[] eigenvalues = curvature.eigenvalues();
        return new Diagnosis.Row(
                subject,
                cell,
                List.of(
                        Entry.of(curvature.rule()),
                        Entry.of(subject.problem().trainSize()),
                        Entry.of(cell.batchSize()),
                        Entry.of(cell.rate(), 3),
                        Entry.of(eigenvalues[0], 3),
                        Entry.of(curvature.peak(), 3),
                        Entry.of(eigenvalues[eigenvalues.length - 1], 3),
                        Entry.of(curvature.gain(), 3),
                        Entry.of(curvature.limit(), 2),
                        Entry.of(curvature.sweep().trainedRate(), 3),
                        Entry.of(curvature.sweep().failedRate(), 3)));
    }

    private static List<String> caveats(Subject subject, Curvature curvature) {
        String place = subject.label() + ", " + curvature.rule() + ": ";
        List<String> caveats = new ArrayList<>();
        if (!curvature.converged()) {
            caveats.add(place + "an eigenvalue did not converge, and may be too low.");
        }
        if (Double.isNaN(curvature.gain())
                && curvature.sweep().followed().batchSize() >= subject.problem().trainSize()) {
            caveats.add(place
                    + "no limit, because its first updates do not show a constant rate with or without momentum.");
        }
        return caveats;
    }

    private static String finding(Subject subject, List<Curvature> curvatures) {
        Curvature smallest = curvatures.get(0);
        Optional<Curvature> limited = curvatures.stream()
                .filter(curvature -> Double.isFinite(curvature.limit()))
                .findFirst();
        if (limited.isEmpty()) {
            return "On " + subject.label() + ", no rule has a stability limit; the curvature along the path of "
                    + smallest.rule() + " would hold plain batch training under a rate of "
                    + Text.number(2 / smallest.peak(), 2) + ".";
        }
        Curvature batch = limited.get();
        String contrast =
                smallest.sweep().followed().batchSize() < subject.problem().trainSize()
                        ? ", while " + smallest.rule() + " " + outcome(smallest.sweep())
                        : "";
        return "On " + subject.label() + ", the stability limit of " + batch.rule() + " is a rate of about "
                + Text.number(batch.limit(), 2) + ", and it " + outcome(batch.sweep()) + contrast + ".";
    }

    private static String outcome(RateSweep sweep) {
        if (sweep.trained() < 0) {
            return "trained at no rate tried";
        }
        return "trained at up to " + Text.number(sweep.trainedRate(), 3)
                + (sweep.trained() == 0 ? " (the largest tried)" : "");
    }
}
