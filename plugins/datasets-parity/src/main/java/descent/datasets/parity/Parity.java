package descent.datasets.parity;

import descent.api.BadInput;
import descent.api.Plugin;
import descent.api.Setting;
import descent.api.Text;
import descent.api.data.Data;
import descent.api.data.DataContext;
import descent.api.data.Dataset;
import descent.api.data.Examples;
import descent.api.data.Splits;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Distinct random bit patterns, all of which train, as in Tesauro (1987). There is one output.
 *
 * @param bits the inputs
 * @param size the number of patterns
 * @param labels what the output should be
 */
@Plugin(id = "parity", about = "Distinct random bit patterns to learn by heart, drawn anew for each trial.")
public record Parity(
        @Setting(value = "The bits in a pattern.", min = 1, max = 4096)
        int bits,

        @Setting(value = "The number of patterns, at most 2^bits.", required = true, min = 1)
        int size,

        @Setting("Whether a pattern's label is its parity or a coin toss.")
        Labels labels)
        implements Dataset {

    private static final long MOST_BITS = 100_000_000;

    /** Checks that there are enough distinct patterns. */
    public Parity {
        if (bits < Integer.SIZE && size > 1L << bits) {
            throw new BadInput(
                    "size is " + size + ", but " + bits + " bits give only " + (1L << bits) + " distinct patterns");
        }
        long limit = Math.min(MOST_BITS, Runtime.getRuntime().maxMemory() / 16);
        if (size * (bits + 64L) > limit) {
            throw new BadInput("size is " + Text.count(size) + "; the limit for " + bits
                    + " bits, in this Java heap, is " + Text.count(limit / (bits + 64)));
        }
    }

    /** A placeholder for a manifest to fill. */
    public Parity() {
        this(32, 100, Labels.PARITY);
    }

    @Override
    public boolean drawsEachTrial() {
        return true;
    }

    @Override
    public Data load(DataContext context) {
        // The specification of Random fixes its numbers for every JDK.
        Random random = new Random(context.seed());
        Set<BitSet> seen = new HashSet<>();
        float[] inputs = new float[size * bits];
        int[] classes = new int[size];
        while (seen.size() < size) {
            BitSet pattern = new BitSet(bits);
            for (int bit = 0; bit < bits; bit++) {
                pattern.set(bit, random.nextBoolean());
            }
            // Tossed for both kinds of label, so that they see the same patterns.
            int coin = random.nextInt(2);
            int row = seen.size();
            if (seen.add(pattern)) {
                pattern.stream().forEach(bit -> inputs[row * bits + bit] = 1);
                classes[row] = labels == Labels.PARITY ? pattern.cardinality() % 2 : coin;
            }
        }
        Examples none = Examples.none(bits);
        return new Splits(
                "parity", List.of("0", "1"), 1, new Examples(bits, inputs, classes), none, none, null, List.of());
    }

    /** What the output should be. */
    public enum Labels {
        /** 1 for an odd number of ones. */
        PARITY,
        /** A coin toss. */
        RANDOM
    }
}
