package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlignerTest {
    /** A word between pauses in which each state has its own features, and a random length that {@code truth} records. */
    private static Utterance spoken(int digit, Random random, List<Integer> truth) {
        List<Integer> states = new ArrayList<>(Collections.nCopies(random.nextInt(4), Lexicon.PAUSE));
        for (int state = Lexicon.first(digit); state <= Lexicon.last(digit); state++) {
            states.addAll(Collections.nCopies(1 + random.nextInt(5), state));
        }
        states.addAll(Collections.nCopies(random.nextInt(4), Lexicon.PAUSE));
        truth.addAll(states);

        float[][] features = new float[states.size()][Features.COUNT];
        for (int frame = 0; frame < features.length; frame++) {
            Random centre = new Random(states.get(frame));
            for (int k = 0; k < Features.COUNT; k++) {
                features[frame][k] = (float) (centre.nextGaussian() + 0.5 * random.nextGaussian());
            }
            features[frame][Features.LOUDNESS] -= states.get(frame) == Lexicon.PAUSE ? 40 : 0;
        }
        return new Utterance(features, List.of(new Utterance.Word(digit, 0, features.length)));
    }

    @Test
    void recoversTheStatesOfWordsThatItHasNotSeen() {
        Random random = new Random(1);
        Aligner aligner = Aligner.trainedOn(IntStream.range(0, 400)
                .mapToObj(i -> spoken(i % 10, random, new ArrayList<>()))
                .toList());
        List<Integer> truth = new ArrayList<>();

        List<Frame> frames = aligner.label(IntStream.range(0, 50)
                .mapToObj(i -> spoken(i % 10, random, truth))
                .toList());

        assertThat(frames).extracting(Frame::category).isEqualTo(truth);
    }
}
