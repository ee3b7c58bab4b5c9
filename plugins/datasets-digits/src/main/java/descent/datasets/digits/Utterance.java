package descent.datasets.digits;

import java.util.Arrays;
import java.util.List;

/**
 * A few digits from one speaker.
 *
 * @param features the {@link Features} of each frame
 * @param words in order; together they cover every frame
 */
record Utterance(float[][] features, List<Word> words) {
    /** A digit that is spoken somewhere in the frames from {@code start} up to {@code end}; the rest is pause. */
    record Word(int digit, int start, int end) {}

    /** The features of the frames of {@code word}. */
    float[][] features(Word word) {
        return Arrays.copyOfRange(features, word.start(), word.end());
    }
}
