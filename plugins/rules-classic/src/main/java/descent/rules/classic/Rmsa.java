package descent.rules.classic;

import descent.api.Plugin;
import descent.api.Setting;
import descent.api.rule.Epoch;
import descent.api.rule.Update;
import descent.api.rule.UpdateRule;
import org.jspecify.annotations.Nullable;

/**
 * Robbins and Monro's stochastic approximation: the rate falls as r / (1 + k/τ)<sup>power</sup>, where k is the number
 * of instances presented so far.
 *
 * @param tau τ, in instances; null for ten epochs' worth
 * @param power how steeply the rate falls
 * @param over the rule whose rate falls
 */
@Plugin(id = "rmsa", about = "Lets the rate of another rule fall as r / (1 + k/tau)^power after k instances.")
public record Rmsa(
        @Setting(value = "The time scale, in instances; by default ten epochs' worth.", above = 0) @Nullable
        Double tau,

        @Setting(value = "How steeply the rate falls.", min = 0)
        double power,

        @Setting("The rule that it wraps.") UpdateRule over)
        implements UpdateRule {

    /** On-line training whose rate has halved after ten epochs. */
    public Rmsa() {
        this(null, 1, ONLINE);
    }

    @Override
    public Update update(Epoch epoch) {
        double scale = tau != null ? tau : 10.0 * epoch.instances();
        return over.update(epoch).scaled(k -> 1 / StrictMath.pow(1 + k / scale, power));
    }
}
