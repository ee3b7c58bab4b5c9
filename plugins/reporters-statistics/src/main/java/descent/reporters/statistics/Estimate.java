package descent.reporters.statistics;

/** A figure that may be only a bound, or NaN where nothing is known. */
record Estimate(double value, Bound bound) {

    static final Estimate UNKNOWN = new Estimate(Double.NaN, Bound.EXACT);

    static Estimate exact(double value) {
        return new Estimate(value, Bound.EXACT);
    }

    /** {@code value}, as a lower bound if the measurement was {@code cutShort}. */
    static Estimate of(double value, boolean cutShort) {
        return new Estimate(value, cutShort ? Bound.LOWER : Bound.EXACT);
    }

    boolean known() {
        return !Double.isNaN(value);
    }

    boolean isBound() {
        return bound != Bound.EXACT;
    }

    boolean mayBeHigher() {
        return !known() || bound == Bound.LOWER || bound == Bound.MIXED;
    }

    boolean mayBeLower() {
        return !known() || bound == Bound.UPPER || bound == Bound.MIXED;
    }

    /** The ratio. Two lower bounds say nothing about it. */
    Estimate over(Estimate divisor) {
        Bound both = bound.and(divisor.bound.inverse());
        return both == Bound.MIXED ? UNKNOWN : new Estimate(value / divisor.value, both);
    }

    Estimate with(double other) {
        return new Estimate(other, bound);
    }
}
