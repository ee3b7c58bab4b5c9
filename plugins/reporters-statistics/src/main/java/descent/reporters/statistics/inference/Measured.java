package descent.reporters.statistics.inference;

/**
 * An estimate with its 95% interval, whose ends are unknown where there was too little to resample.
 *
 * @param replicates its value in each of the bootstrap's draws, so that figures derived from it get intervals too
 */
public record Measured(Estimate estimate, Estimate low, Estimate high, double[] replicates) {

    public double value() {
        return estimate.value();
    }

    public boolean hasInterval() {
        return low.known();
    }

    /** Whether the whole interval lies above {@code level}. */
    public boolean above(double level) {
        return !low.mayBeLower() && low.value() > level;
    }

    /** Whether the whole interval lies below {@code level}. */
    public boolean below(double level) {
        return !high.mayBeHigher() && high.value() < level;
    }

    /** Whether there is an interval, and it leaves room for {@code level}. */
    public boolean admits(double level) {
        return hasInterval() && !above(level) && !below(level);
    }
}
