package descent.reporters.statistics.contest;

import descent.api.report.Cell;
import descent.api.report.Run;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The trial-mean curve of a cell. A bootstrap asks for a thousand such means of curves with thousands of scorings, so
 * they are never built whole: the mean of each trial's maximum over a block of scorings is a ceiling on the mean curve
 * there, and only blocks whose ceiling is high enough to matter are averaged. The answers are exact.
 */
public final class MeanCurve implements Progress {

    private static final int BLOCK = 32;
    private static final double RISING_AFTER = 0.9;

    private final Cell cell;
    private final float[][] curves;
    private final int scorings;
    /** By block, then by trial. */
    private final float[][] maxima;
    /** The block with the highest ceiling over all trials: a good first guess at any sample's peak. */
    private final int summit;

    public MeanCurve(Cell cell, Function<Run, float[]> scores) {
        this.cell = cell;
        float[] chance = {(float) cell.problem().chance()};
        curves = cell.runs().stream()
                .map(scores)
                .map(curve -> curve.length == 0 ? chance : curve)
                .toArray(float[][]::new);
        scorings = Math.max(1, cell.scorings());
        maxima = IntStream.rangeClosed(0, (scorings - 1) / BLOCK)
                .mapToObj(this::maximaOf)
                .toArray(float[][]::new);
        int[] all = IntStream.generate(() -> 1).limit(curves.length).toArray();
        summit = IntStream.range(0, maxima.length)
                .boxed()
                .max(Comparator.comparingDouble(block -> ceiling(block, all)))
                .orElseThrow();
    }

    @Override
    public Cell cell() {
        return cell;
    }

    @Override
    public double highest(int[] sample, double floor) {
        double highest = floor;
        for (int step = 0; step < maxima.length; step++) {
            int block = (summit + step) % maxima.length;
            if (ceiling(block, sample) > highest) {
                for (double mean : means(block, sample)) {
                    highest = mean > highest ? mean : highest;
                }
            }
        }
        return highest;
    }

    @Override
    public double epochsTo(double level, int[] sample) {
        for (int block = 0; block < maxima.length; block++) {
            if (ceiling(block, sample) >= level - Cell.TIE) {
                double[] means = means(block, sample);
                for (int offset = 0; offset < means.length; offset++) {
                    if (means[offset] >= level - Cell.TIE) {
                        return cell.epochAt(block * BLOCK + offset);
                    }
                }
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public Peak peak(int[] sample) {
        double score = highest(sample, Double.NEGATIVE_INFINITY);
        double epoch = epochsTo(score, sample);
        return new Peak(cell, score, epoch, epoch > RISING_AFTER * cell.budget());
    }

    private float[] maximaOf(int block) {
        float[] highest = new float[curves.length];
        for (int trial = 0; trial < curves.length; trial++) {
            float[] curve = curves[trial];
            int first = Math.min(block * BLOCK, curve.length - 1);
            highest[trial] = curve[first];
            for (int index = first; index < Math.min((block + 1) * BLOCK, curve.length); index++) {
                highest[trial] = Math.max(highest[trial], curve[index]);
            }
        }
        return highest;
    }

    private double ceiling(int block, int[] sample) {
        float[] highest = maxima[block];
        double sum = 0;
        for (int trial = 0; trial < highest.length; trial++) {
            sum += (double) sample[trial] * highest[trial];
        }
        return sum / highest.length;
    }

    private double[] means(int block, int[] sample) {
        int first = block * BLOCK;
        double[] means = new double[Math.min(BLOCK, scorings - first)];
        for (int trial = 0; trial < curves.length; trial++) {
            if (sample[trial] > 0) {
                double count = sample[trial];
                float[] curve = curves[trial];
                int running = Math.max(0, Math.min(means.length, curve.length - first));
                for (int offset = 0; offset < running; offset++) {
                    means[offset] += count * curve[first + offset];
                }
                // A run that has stopped keeps its last score.
                for (int offset = running; offset < means.length; offset++) {
                    means[offset] += count * curve[curve.length - 1];
                }
            }
        }
        for (int offset = 0; offset < means.length; offset++) {
            means[offset] /= curves.length;
        }
        return means;
    }
}
