package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecoderTest {
    private static List<Integer> decode(Decoder decoder, float[][] outputs) {
        Arrays.stream(outputs).forEach(decoder::add);
        return decoder.finish();
    }

    /** A path so far, as its log probability and its digits. */
    private record Guess(double score, List<Integer> digits) {}

    /** Tries every path through the grammar that is in {@code state} before {@code frame}. */
    private static Guess exhaust(double[][] logs, int frame, int state, double score, List<Integer> digits) {
        boolean between = state == Lexicon.PAUSE || state == Lexicon.last(Lexicon.digit(state));
        if (!between && Lexicon.last(Lexicon.digit(state)) - state > logs.length - frame) {
            return new Guess(Double.NEGATIVE_INFINITY, digits);
        }
        if (frame == logs.length) {
            return new Guess(score, digits);
        }
        List<Guess> guesses = new ArrayList<>();
        for (int next : IntStream.of(state, between ? Lexicon.PAUSE : state + 1)
                .distinct()
                .toArray()) {
            guesses.add(exhaust(logs, frame + 1, next, score + logs[frame][next], digits));
        }
        for (int digit = 0; between && digit < 10; digit++) {
            int next = Lexicon.first(digit);
            List<Integer> longer = new ArrayList<>(digits);
            longer.add(digit);
            guesses.add(
                    exhaust(logs, frame + 1, next, score + logs[frame][next] + Math.log(Decoder.WORD_PENALTY), longer));
        }
        return Collections.max(guesses, Comparator.comparingDouble(Guess::score));
    }

    @Test
    void agreesWithExhaustiveSearch() {
        Random random = new Random(1);
        Decoder decoder = new Decoder(15);
        Set<Integer> wordCounts = new HashSet<>();
        for (int trial = 0; trial < 90; trial++) {
            float[][] outputs = new float[1 + trial % 15][177];
            double[][] logs = new double[outputs.length][97];
            // A random run of words is made a little likelier than the rest, so that short cases hold several.
            int[] hinted = random.ints(3, 0, 3)
                    .map(i -> new int[] {2, 8, 1}[i])
                    .flatMap(digit -> IntStream.rangeClosed(Lexicon.first(digit), Lexicon.last(digit)))
                    .toArray();
            for (int frame = 0; frame < outputs.length; frame++) {
                double[] sums = new double[97];
                for (int category = 0; category < 177; category++) {
                    int state = Categories.state(category);
                    outputs[frame][category] = (float) Math.exp(
                            -random.nextDouble(state == hinted[frame] ? 0 : 6, state == hinted[frame] ? 6 : 20));
                    sums[state] += outputs[frame][category];
                }
                Arrays.setAll(logs[frame], state -> Math.log(sums[state] + Decoder.FLOOR));
            }

            List<Integer> digits = decode(decoder, outputs);

            assertThat(digits)
                    .isEqualTo(exhaust(logs, 0, Lexicon.PAUSE, 0, List.of()).digits());
            wordCounts.add(digits.size());
        }
        assertThat(wordCounts).contains(0, 1, 2);
    }

    @Test
    void longUtterancesOfCertainOutputsNeitherOverflowNorUnderflow() {
        List<Integer> digits = List.of(7, 7, 6, 0, 2, 2, 9);
        float[][] outputs = digits.stream()
                .flatMapToInt(digit -> IntStream.rangeClosed(Lexicon.first(digit), Lexicon.last(digit)))
                .boxed()
                .flatMap(state -> Collections.nCopies(60, state).stream())
                .map(state -> {
                    float[] certain = new float[177];
                    certain[state] = 1;
                    return certain;
                })
                .toArray(float[][]::new);

        assertThat(decode(new Decoder(outputs.length), outputs)).isEqualTo(digits);
    }

    @Test
    void outputsOfZeroGiveNoWords() {
        assertThat(decode(new Decoder(500), new float[500][177])).isEmpty();
    }
}
