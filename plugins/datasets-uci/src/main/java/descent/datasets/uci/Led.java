package descent.datasets.uci;

import descent.api.data.DataContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Digits on a faulty seven-segment display, where each segment is wrong one time in ten. No classifier can beat 74%.
 *
 * @param size the number of rows
 * @param noiseBits further inputs that say nothing about the digit
 */
record Led(int size, int noiseBits) implements Origin {
    private static final double FAULT_RATE = 0.1;

    /** For each digit: top, upper left, upper right, middle, lower left, lower right, bottom. */
    private static final List<String> SEGMENTS = List.of(
            "1110111", "0010010", "1011101", "1011011", "0111010", "1101011", "1101111", "1010010", "1111111",
            "1111011");

    @Override
    public List<String[]> rows(DataContext context) {
        // Random's algorithm is specified, so every JDK draws the same rows.
        Random random = new Random(context.seed());
        return Stream.generate(() -> row(random)).limit(size).toList();
    }

    private String[] row(Random random) {
        int digit = random.nextInt(SEGMENTS.size());
        List<String> cells = new ArrayList<>();
        for (char segment : SEGMENTS.get(digit).toCharArray()) {
            boolean faulty = random.nextDouble() < FAULT_RATE;
            cells.add((segment == '1') != faulty ? "1" : "0");
        }
        for (int bit = 0; bit < noiseBits; bit++) {
            cells.add(random.nextBoolean() ? "1" : "0");
        }
        cells.add(Integer.toString(digit));
        return cells.toArray(String[]::new);
    }

    @Override
    public String provenance() {
        return "The rows are generated from the seed; the sample of Wilson and Martinez is not known.";
    }
}
