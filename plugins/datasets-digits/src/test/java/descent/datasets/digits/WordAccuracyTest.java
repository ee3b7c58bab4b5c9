package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.api.data.Scorer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordAccuracyTest {
    private static List<Integer> digits(String text) {
        return text.chars().mapToObj(c -> c - '0').toList();
    }

    /** Both utterances are heard as "two eight". */
    @ParameterizedTest
    @CsvSource({"28, 28, 1", "28, 27, 0.75", "28, 238, 0.8", "82, 28, 0.5", "2, 8, 0", "1, 1, -1", "1283, 28, 0.6666667"
    })
    void substitutionsDeletionsAndInsertionsEachCostAWord(String first, String second, double accuracy) {
        int[] states = IntStream.of(2, 8, 2, 8)
                .flatMap(digit -> IntStream.rangeClosed(Lexicon.first(digit), Lexicon.last(digit)))
                .toArray();
        List<WordAccuracy.Transcript> spoken = List.of(
                new WordAccuracy.Transcript(digits(first), 12), new WordAccuracy.Transcript(digits(second), 12));
        Scorer.Tally tally = new WordAccuracy(List.of(), spoken).start(Scorer.Part.TEST);

        for (int state : states) {
            float[] outputs = new float[177];
            outputs[state] = 1;
            tally.add(outputs);
        }

        assertThat(tally.score()).isCloseTo(accuracy, within(1e-6));
    }

    @Test
    void chanceIsTheBestSingleDigitHeardEverywhere() {
        List<WordAccuracy.Transcript> spoken = Stream.of("1111", "2345", "62")
                .map(text -> new WordAccuracy.Transcript(digits(text), 100))
                .toList();

        assertThat(new WordAccuracy(spoken, List.of()).chance()).isEqualTo(0.2);
    }
}
