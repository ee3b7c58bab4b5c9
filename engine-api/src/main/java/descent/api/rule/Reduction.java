package descent.api.rule;

/** How the changes that the instances of one update ask for are combined. */
public enum Reduction {
    /** Their sum. */
    SUM,
    /** Their sum divided by their number. */
    MEAN
}
