package descent.core.backend;

import descent.api.rule.Reduction;
import descent.api.rule.Step;
import descent.api.rule.Update;
import descent.api.rule.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of an {@link Update} that decides how a back end lays out its memory.
 *
 * @param velocity the only step, if it is one that the kernels can fuse
 * @param stepped whether there are steps that must run on flat arrays
 */
public record Recipe(
        int batchSize, Reduction reduction, @Nullable Velocity velocity, boolean stepped) {
    /** For networks that are only evaluated. */
    public static final Recipe NONE = new Recipe(Integer.MAX_VALUE, Reduction.SUM, null, false);

    public static Recipe of(Update update, int instances) {
        List<Step> steps = update.steps();
        Velocity fused = steps.size() == 1 && steps.get(0) instanceof Velocity only && only.gain() != 0 ? only : null;
        return new Recipe(
                Math.min(update.batchSize(), instances), update.reduction(), fused, fused == null && !steps.isEmpty());
    }

    /** Whether the update of each instance can be folded into the next forward pass. */
    public boolean online() {
        return batchSize == 1 && !stepped;
    }
}
