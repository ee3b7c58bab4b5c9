package descent.api.report;

/** Why a run ended. */
public enum Status {
    /** It reached {@code stop.trainAccuracy} or {@code stop.holdoutAccuracy}. */
    REACHED,
    /** It used all its epochs. */
    BUDGET,
    /** Its hold-out score stopped improving. */
    PATIENCE,
    /** Its weights stopped being finite. This is a result, not a failure. */
    DIVERGED,
    /** A plugin threw. */
    ERROR
}
