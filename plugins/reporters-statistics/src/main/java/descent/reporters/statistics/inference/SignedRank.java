package descent.reporters.statistics.inference;

import java.util.Arrays;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/** Compares rules across datasets, as Demšar (2006) advises. */
public final class SignedRank {

    private SignedRank() {}

    /** The two-sided p-value of Wilcoxon's test that the log ratios centre on 0. Ratios of exactly 1 are dropped. */
    public static double pValue(double[] ratios) {
        double[] logs = Arrays.stream(ratios)
                .map(StrictMath::log)
                .filter(log -> log != 0)
                .toArray();
        return logs.length == 0
                ? 1
                : WilcoxonSignedRankTest.withDefaults().test(logs).getPValue();
    }

    /** Holm's correction of {@code p}, which is one of the {@code family} of p-values. */
    public static double corrected(double p, double[] family) {
        double[] sorted = Arrays.stream(family).sorted().toArray();
        double corrected = 0;
        for (int rank = 0; rank < sorted.length && sorted[rank] <= p; rank++) {
            corrected = Math.max(corrected, (sorted.length - rank) * sorted[rank]);
        }
        return Math.min(1, corrected);
    }
}
