package descent.core.experiment;

import descent.api.Setting;
import org.jspecify.annotations.Nullable;

/**
 * A learning rate.
 *
 * @param rate the factor on each update
 * @param epochs its own budget, or null for the experiment's
 */
public record Rate(
        @Setting(value = "The learning rate.", required = true, above = 0)
        double rate,

        @Setting(value = "A budget for this rate, in place of stop.epochs.", min = 1) @Nullable
        Integer epochs) {

    /** A placeholder for a manifest to fill. */
    public Rate() {
        this(1, null);
    }
}
