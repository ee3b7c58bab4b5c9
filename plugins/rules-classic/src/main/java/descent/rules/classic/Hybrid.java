package descent.rules.classic;

import descent.api.Plugin;
import descent.api.Setting;
import descent.api.rule.Epoch;
import descent.api.rule.Update;
import descent.api.rule.UpdateRule;
import org.jspecify.annotations.Nullable;

/**
 * On-line training at first, then batch training.
 *
 * @param onlineEpochs the epochs of on-line training
 * @param batchRate the rate after them; null keeps the run's rate
 */
@Plugin(id = "hybrid", about = "Trains on-line for some epochs, and in batches after that.")
public record Hybrid(
        @Setting(value = "The epochs of on-line training.", required = true, min = 0)
        int onlineEpochs,

        @Setting(value = "The rate of the batch epochs; by default the run's rate.", above = 0) @Nullable
        Double batchRate)
        implements UpdateRule {

    /** A placeholder for a manifest to fill. */
    public Hybrid() {
        this(10, null);
    }

    @Override
    public Update update(Epoch epoch) {
        if (epoch.number() <= onlineEpochs) {
            return Update.every(1);
        }
        Update batch = Update.every(epoch.instances());
        return batchRate == null ? batch : batch.atRate(batchRate);
    }
}
