package descent.reporters.statistics.inference;

/** A figure that may be only a bound, or NaN where nothing is known. */
public record Estimate(double value, Bound bound) {

    public static final Estimate UNKNOWN = new Estimate(Double.NaN, Bound.EXACT);

    public static Estimate exact(double value) {
        return new Estimate(value, Bound.EXACT);
    }

    /** {@code value}, as a lower bound if the measurement was {@code cutShort}. */
    public static Estimate of(double value, boolean cutShort) {
        return new Estimate(value, cutShort ? Bound.LOWER : Bound.EXACT);
    }

    public boolean known() {
        return !Double.isNaN(value);
    }

    public boolean isBound() {
        return bound != Bound.EXACT;
    }

    public boolean mayBeHigher() {
        return !known() || bound == Bound.LOWER || bound == Bound.MIXED;
    }

    public boolean mayBeLower() {
        return !known() || bound == Bound.UPPER || bound == Bound.MIXED;
    }

    /** The ratio. Two lower bounds say nothing about it. */
    public Estimate over(Estimate divisor) {
        Bound both = bound.and(divisor.bound.inverse());
        return both == Bound.MIXED ? UNKNOWN : new Estimate(value / divisor.value, both);
    }

    public Estimate with(double other) {
        return new Estimate(other, bound);
    }
}
