package descent.datasets.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.api.data.DataContext;
import descent.api.data.Examples;
import descent.api.data.Splits;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParityTest {
    private static Examples patterns(int bits, int size, Parity.Labels labels, long seed) {
        return ((Splits) new Parity(bits, size, labels).load(new DataContext(seed, null))).train();
    }

    @Test
    void allPatternsAreDistinctAndLabelledByTheirParity() {
        Examples all = patterns(5, 32, Parity.Labels.PARITY, 1);
        Set<Integer> seen = new HashSet<>();
        for (int row = 0; row < all.rows(); row++) {
            int pattern = 0;
            for (int bit = 0; bit < 5; bit++) {
                pattern |= (int) all.inputs()[5 * row + bit] << bit;
            }
            seen.add(pattern);
            assertThat(all.labels()[row]).isEqualTo(Integer.bitCount(pattern) % 2);
        }
        assertThat(seen).hasSize(32);
    }

    @Test
    void randomLabelsKeepThePatternsAndAgreeWithParityHalfTheTime() {
        Examples parity = patterns(32, 2000, Parity.Labels.PARITY, 1);
        Examples random = patterns(32, 2000, Parity.Labels.RANDOM, 1);
        assertThat(random.inputs())
                .isEqualTo(parity.inputs())
                .isNotEqualTo(patterns(32, 2000, Parity.Labels.RANDOM, 2).inputs());
        assertThat(IntStream.range(0, 2000)
                        .filter(row -> random.labels()[row] == parity.labels()[row])
                        .count())
                .isBetween(900L, 1100L);
    }

    @Test
    void morePatternsThanExistAreRefused() {
        assertThatThrownBy(() -> new Parity(3, 9, Parity.Labels.PARITY))
                .hasMessageContaining("only 8 distinct patterns");
    }
}
