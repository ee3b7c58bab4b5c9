package descent.datasets.digits;

import java.util.List;

/** A normal distribution over {@link Features}, with no correlations between them. */
final class Gaussian {
    /** Keeps a state that was seen in only a frame or two from ruling out all others. */
    private static final double LEAST_VARIANCE = 1e-3;

    private final double[] means = new double[Features.COUNT];
    private final double[] inverseDeviations = new double[Features.COUNT];
    private final double logPeak;

    /** The best fit to {@code frames}. Without any it is a narrow one, at zero. */
    Gaussian(List<float[]> frames) {
        double[] squares = new double[Features.COUNT];
        for (float[] frame : frames) {
            for (int k = 0; k < Features.COUNT; k++) {
                means[k] += frame[k];
                squares[k] += (double) frame[k] * frame[k];
            }
        }
        int count = Math.max(1, frames.size());
        double sum = 0;
        for (int k = 0; k < Features.COUNT; k++) {
            means[k] /= count;
            inverseDeviations[k] = 1 / Math.sqrt(Math.max(LEAST_VARIANCE, squares[k] / count - means[k] * means[k]));
            sum += StrictMath.log(inverseDeviations[k]);
        }
        logPeak = sum;
    }

    /** How many standard deviations feature {@code k} of {@code frame} lies above its mean. */
    double standardised(float[] frame, int k) {
        return (frame[k] - means[k]) * inverseDeviations[k];
    }

    /** The logarithm of the density at {@code frame}, less a constant that all Gaussians share. */
    double logDensity(float[] frame) {
        double distance = 0;
        for (int k = 0; k < Features.COUNT; k++) {
            double deviation = standardised(frame, k);
            distance += deviation * deviation;
        }
        return logPeak - distance / 2;
    }
}
