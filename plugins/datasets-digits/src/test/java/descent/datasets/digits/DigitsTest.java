package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.api.BadInput;
import descent.api.data.DataContext;
import descent.api.data.Downloads;
import descent.api.data.Examples;
import descent.api.data.Scorer;
import descent.api.data.Splits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DigitsTest {
    @TempDir
    static Path folder;

    private static Splits splits;

    /** Serves the generated corpus in place of the public one. */
    private static final Downloads DOWNLOADS = new Downloads() {
        @Override
        public Path file(String path, String sha256, List<Source> sources) {
            throw new AssertionError("the corpus is a folder");
        }

        @Override
        public Path folder(String path, List<String> names, String sha256, Source archive) {
            assertThat(path).isEqualTo("fsdd/recordings");
            assertThat(names).hasSize(3000).contains("0_george_0.wav", "9_yweweler_49.wav");
            return folder;
        }
    };

    private static Splits load(int frames, Digits.Score score, long seed) throws IOException {
        return new Digits(folder, frames, score).load(new DataContext(seed, DOWNLOADS));
    }

    @BeforeAll
    static void generate() throws IOException {
        Audio.corpus(folder, 10, "al", "barbara");
        splits = load(2000, Digits.Score.WORDS, 1);
    }

    @Test
    void aNearestNeighbourOfTheTrainingFramesRecognisesTheWords() {
        assertThat(splits.train().rows()).isEqualTo(2000);
        assertThat(splits.train().width()).isEqualTo(130);
        assertThat(score(Scorer.Part.HOLDOUT, splits.holdout())).isEqualTo(1);
        assertThat(score(Scorer.Part.TEST, splits.test())).isEqualTo(1);
    }

    private static double score(Scorer.Part part, Examples examples) {
        Scorer.Tally tally = splits.scorer().start(part);
        Examples train = splits.train();
        for (int row = 0; row < examples.rows(); row++) {
            float[] outputs = new float[splits.outputs()];
            for (int known = 0; known < train.rows(); known++) {
                float distance = 0;
                for (int i = 0; i < 130; i++) {
                    float difference = examples.inputs()[row * 130 + i] - train.inputs()[known * 130 + i];
                    distance += difference * difference;
                }
                int label = train.labels()[known];
                outputs[label] = Math.max(outputs[label], (float) Math.exp(-distance / 20));
            }
            tally.add(outputs);
        }
        return tally.score();
    }

    @Test
    void anyPrefixOfTheTrainingRowsIsEvenOverTheStates() {
        int[] counts = new int[Lexicon.STATES];
        for (int label : Arrays.copyOf(splits.train().labels(), 1000)) {
            counts[Categories.state(label)]++;
            IntSummaryStatistics spread = Arrays.stream(counts).summaryStatistics();
            assertThat(spread.getMax() - spread.getMin()).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void fewerFramesAreAPrefixAndLeaveTheHoldOutSetAlone() throws IOException {
        Splits fewer = load(300, Digits.Score.FRAMES, 1);

        assertThat(fewer.train().inputs())
                .isEqualTo(Arrays.copyOf(splits.train().inputs(), 300 * 130));
        assertThat(fewer.holdout().inputs()).isEqualTo(splits.holdout().inputs());
        assertThat(fewer.holdout().labels()).isEqualTo(splits.holdout().labels());
        assertThat(fewer.scorer()).isNull();
    }

    @Test
    void anotherSeedGivesOtherFrames() throws IOException {
        assertThat(load(2000, Digits.Score.WORDS, 2).train().labels())
                .isNotEqualTo(splits.train().labels());
    }

    @Test
    void moreFramesThanThereAreIsRefused() {
        assertThatThrownBy(() -> load(20_000, Digits.Score.WORDS, 1))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("frames is 20,000, but the training recordings give only");
    }

    @Test
    void onlyThePublicCorpusIsCalledAStandIn() throws IOException {
        Splits fetched = new Digits(null, 100, Digits.Score.WORDS).load(new DataContext(1, DOWNLOADS));

        assertThat(fetched.notes().get(0)).contains("stand-in", "Zohar Jackson", "CC BY-SA 4.0");
        assertThat(splits.notes())
                .singleElement()
                .asString()
                .contains("140 for training, 40 for hold-out and 20 for test");
    }
}
