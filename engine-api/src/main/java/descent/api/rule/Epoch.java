package descent.api.rule;

/**
 * One pass over the training set.
 *
 * @param number counts from 1
 * @param instances the size of the training set, N
 */
public record Epoch(int number, int instances) {}
