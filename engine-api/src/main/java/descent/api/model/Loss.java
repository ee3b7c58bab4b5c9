package descent.api.model;

/** The output units and the error that training reduces. */
public enum Loss {
    /** Sigmoid outputs, targets 1 and 0, and E = ½ Σ (t − o)². */
    SQUARED,
    /** Softmax outputs and E = −ln o<sub>class</sub>; with a single output, a sigmoid and the logistic loss. */
    CROSS_ENTROPY
}
