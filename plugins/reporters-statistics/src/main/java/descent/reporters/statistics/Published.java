package descent.reporters.statistics;

import descent.api.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a paper reports, for {@link Speedup} to compare with.
 *
 * @param source the credit: authors, year and table
 * @param results its figures
 */
public record Published(
        @Setting(value = "Whose figures these are: authors, year and table.", required = true) String source,
        @Setting(value = "The figures, by dataset and rule.", required = true) List<Result> results) {

    /** Copies the list. */
    public Published {
        results = List.copyOf(results);
    }

    /** Placeholders. */
    public Published() {
        this("", List.of());
    }

    /**
     * One row of a paper's table: a rule at its best rate, or at the given {@code rate}. Any figure may be null.
     *
     * @param dataset the dataset's name in {@code runs.csv}
     * @param rule the rule's label in {@code runs.csv}
     * @param rate the one rate that the figures are for, or null for the rule as a whole
     * @param maxAccuracy the highest hold-out score
     * @param bestRate the rate that the paper found best
     * @param epochs the epochs to the peak
     * @param testAccuracy the test score at the peak
     * @param slowdown its epochs as a multiple of the baseline's
     * @param bound whether the paper's run was still rising, so that its figures are lower bounds
     */
    public record Result(
            @Setting(value = "The dataset, spelled as in runs.csv.", required = true) String dataset,
            @Setting(value = "The rule, spelled as in runs.csv.", required = true) String rule,
            @Setting(value = "The one rate that these figures are for; without it they are for the best rate.", above = 0) @Nullable Double rate,
            @Setting(value = "The highest hold-out score, as a share.", max = 1) @Nullable Double maxAccuracy,
            @Setting(value = "The rate that the paper found best.", above = 0) @Nullable Double bestRate,
            @Setting(value = "The epochs to the peak.", above = 0) @Nullable Double epochs,
            @Setting(value = "The test score at the peak, as a share.", max = 1) @Nullable Double testAccuracy,
            @Setting(value = "The epochs as a multiple of the baseline's; by default their ratio.", above = 0) @Nullable Double slowdown,
            @Setting("Whether the paper's run was still rising when it ended.") boolean bound) {

        /** Placeholders, and no figures. */
        public Result() {
            this("", "", null, null, null, null, null, null, false);
        }
    }
}
