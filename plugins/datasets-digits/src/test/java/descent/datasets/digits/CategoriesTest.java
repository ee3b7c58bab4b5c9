package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CategoriesTest {
    /** The categories of "two eight", with two frames in each edge and so many of pause between the words. */
    private static List<String> twoEight(int pause) {
        int[] states = Stream.of(
                        IntStream.rangeClosed(Lexicon.first(2), Lexicon.last(2)),
                        IntStream.of(Lexicon.last(2)),
                        IntStream.generate(() -> Lexicon.PAUSE).limit(pause),
                        IntStream.of(Lexicon.first(8)),
                        IntStream.rangeClosed(Lexicon.first(8), Lexicon.last(8)))
                .flatMapToInt(part -> part)
                .toArray();
        return Arrays.stream(Categories.along(states))
                .mapToObj(Categories.NAMES::get)
                .toList();
    }

    @Test
    void edgesTakeTheSoundOfANearWord() {
        assertThat(twoEight(0))
                .startsWith("two.1.t", "two.2.t", "two.3.t", "two.4.uw", "two.5.uw")
                .containsSequence("two.6.uw>vocalic", "two.6.uw>vocalic", "vocalic<eight.1.ey", "vocalic<eight.1.ey")
                .endsWith("eight.5.t", "eight.6.t");
        assertThat(twoEight(5)).contains("two.6.uw>vocalic", "pause", "vocalic<eight.1.ey");
        assertThat(twoEight(6)).contains("two.6.uw", "eight.1.ey").noneMatch(name -> name.contains("vocalic"));
    }

    @Test
    void eachCategoryCountsForTheStateInItsName() {
        assertThat(Categories.NAMES).hasSize(177).doesNotHaveDuplicates();
        for (int category = 0; category < 177; category++) {
            float[] outputs = new float[177];
            outputs[category] = 1;
            float[] states = new float[97];
            float[] expected = new float[97];
            expected[Categories.state(category)] = 1;

            Categories.sumByState(outputs, states);

            assertThat(states).isEqualTo(expected);
            assertThat(Categories.NAMES.get(category).replaceAll(".*<|>.*", ""))
                    .isEqualTo(Lexicon.name(Categories.state(category)));
        }
    }
}
