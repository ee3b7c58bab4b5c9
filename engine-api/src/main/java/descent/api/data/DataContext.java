package descent.api.data;

/**
 * What the engine offers a dataset while it loads.
 *
 * @param seed the source of all randomness; it follows from the manifest's seed and, where the dataset
 *     {@linkplain Dataset#drawsEachTrial() asks for it}, the trial
 * @param downloads fetches public files through the user's cache or mirror
 */
public record DataContext(long seed, Downloads downloads) {}
