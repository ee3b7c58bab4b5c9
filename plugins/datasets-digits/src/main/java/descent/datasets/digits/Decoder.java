package descent.datasets.digits;

import java.util.ArrayList;
import java.util.List;

/**
 * Viterbi search for the likeliest digits of an utterance. The grammar is a loop: any digit or a pause may follow any
 * other. Within a digit each frame stays in its state or moves to the next.
 *
 * <p>It runs after every epoch, so it multiplies probabilities and takes no logarithms, and it keeps each frame's scores
 * instead of back-pointers, which leaves loops without branches for the JIT to vectorise. Scores are kept relative to
 * the pause's. The pause and any other state can reach each other within 15 frames, so with a floor under the
 * probabilities every score stays far inside the range of a double, and the search is exact.
 */
final class Decoder {
    /** The factor that a path pays for each word. Without it, noise would be heard as short words. */
    static final double WORD_PENALTY = 1e-10;

    /** Is added to each probability, so that no single frame can rule out a word. */
    static final double FLOOR = 1e-7;

    /** Row t holds the score of the best path into each state after t frames. */
    private final double[][] scores;

    private final float[] probabilities = new float[Lexicon.STATES];
    private final double[] likelihoods = new double[Lexicon.STATES];
    private final double[] arriving = new double[Lexicon.STATES];
    private int frames;

    /** A decoder for utterances of at most {@code longest} frames, one after another. */
    Decoder(int longest) {
        scores = new double[longest + 1][Lexicon.STATES];
        scores[0][Lexicon.PAUSE] = 1;
    }

    /** The number of frames of the current utterance so far. */
    int frames() {
        return frames;
    }

    /** Takes the next frame's output for each of the {@link Categories}. */
    void add(float[] outputs) {
        double[] before = scores[frames];
        double[] after = scores[++frames];

        System.arraycopy(before, 0, arriving, 1, Lexicon.STATES - 1);
        double ended = before[bestEnd(before)];
        arriving[Lexicon.PAUSE] = ended;
        for (int digit = 0; digit < Lexicon.DIGITS; digit++) {
            arriving[Lexicon.first(digit)] = ended * WORD_PENALTY;
        }

        Categories.sumByState(outputs, probabilities);
        for (int state = 0; state < Lexicon.STATES; state++) {
            likelihoods[state] = probabilities[state];
        }
        double scale = 1 / (ended * (likelihoods[Lexicon.PAUSE] + FLOOR));
        for (int state = 0; state < Lexicon.STATES; state++) {
            after[state] = Math.max(before[state], arriving[state]) * (likelihoods[state] + FLOOR) * scale;
        }
    }

    /** Ends the utterance, and returns the digits on its best path. */
    List<Integer> finish() {
        List<Integer> digits = new ArrayList<>();
        int state = bestEnd(scores[frames]);
        while (frames > 0) {
            double[] before = scores[--frames];
            if (state == Lexicon.PAUSE) {
                state = bestEnd(before);
            } else if (state != Lexicon.first(Lexicon.digit(state))) {
                state -= before[state - 1] > before[state] ? 1 : 0;
            } else if (before[bestEnd(before)] * WORD_PENALTY > before[state]) {
                digits.add(0, Lexicon.digit(state));
                state = bestEnd(before);
            }
        }
        return digits;
    }

    /** The best of the states that a new word may follow: the pause, and the last of each digit. */
    private static int bestEnd(double[] scores) {
        int best = Lexicon.PAUSE;
        for (int digit = 0; digit < Lexicon.DIGITS; digit++) {
            if (scores[Lexicon.last(digit)] > scores[best]) {
                best = Lexicon.last(digit);
            }
        }
        return best;
    }
}
