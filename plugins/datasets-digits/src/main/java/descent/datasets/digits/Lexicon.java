package descent.datasets.digits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the digits are pronounced, and the states that a speaker passes through: three for each phoneme of each word,
 * numbered in order, after one for a pause.
 */
final class Lexicon {
    static final int DIGITS = 10;
    static final int PAUSE = 0;

    private static final int PARTS = 3;
    private static final List<String> WORDS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** In the ARPAbet. */
    private static final List<List<String>> PHONEMES = Stream.of(
                    "z ih r ow",
                    "w ah n",
                    "t uw",
                    "th r iy",
                    "f ao r",
                    "f ay v",
                    "s ih k s",
                    "s eh v ah n",
                    "ey t",
                    "n ay n")
            .map(word -> List.of(word.split(" ")))
            .toList();

    /** The first state of each digit, and then the number of states. */
    private static final int[] FIRST = IntStream.rangeClosed(0, DIGITS)
            .map(digit -> 1 + IntStream.range(0, digit).map(Lexicon::states).sum())
            .toArray();

    static final int STATES = FIRST[DIGITS];

    private Lexicon() {}

    /** The number of states in {@code digit}. */
    static int states(int digit) {
        return PARTS * PHONEMES.get(digit).size();
    }

    static int first(int digit) {
        return FIRST[digit];
    }

    static int last(int digit) {
        return FIRST[digit + 1] - 1;
    }

    /** The digit that {@code state} belongs to. It must not be the pause. */
    static int digit(int state) {
        int found = Arrays.binarySearch(FIRST, state);
        return found >= 0 ? found : -found - 2;
    }

    /** The phoneme that {@code state} is a part of. It must not be the pause. */
    static String phoneme(int state) {
        int digit = digit(state);
        return PHONEMES.get(digit).get((state - first(digit)) / PARTS);
    }

    /** The word, the state's place in it from 1, and its phoneme: {@code six.4.ih}. */
    static String name(int state) {
        if (state == PAUSE) {
            return "pause";
        }
        int digit = digit(state);
        return WORDS.get(digit) + "." + (state - first(digit) + 1) + "." + phoneme(state);
    }
}
