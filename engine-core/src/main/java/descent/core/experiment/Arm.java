package descent.core.experiment;

import descent.api.rule.UpdateRule;
import java.util.List;

/**
 * One contestant of an experiment.
 *
 * @param rule the update rule
 * @param rates the rates to try; if there are none, the best is bracketed on hold-out scores
 */
public record Arm(UpdateRule rule, List<Rate> rates) {
    /** Copies the list. */
    public Arm {
        rates = List.copyOf(rates);
    }
}
