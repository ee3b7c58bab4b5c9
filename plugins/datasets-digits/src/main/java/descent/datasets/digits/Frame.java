package descent.datasets.digits;

/** The frame at {@code index} of an utterance, labelled with one of the {@link Categories}. */
record Frame(Utterance utterance, int index, int category) {}
