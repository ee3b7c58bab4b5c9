package descent.datasets.digits;

import java.util.stream.IntStream;

/**
 * Changes a sample rate by windowed-sinc interpolation. The JDK's converter interpolates linearly, which would fold the
 * hiss of "six" down into the band of the vowels.
 */
final class Resampler {
    private static final int ZERO_CROSSINGS = 24;
    private static final int STEPS = 256;

    /** One side of a sinc under a Hann window, at {@link #STEPS} points between zero crossings. */
    private static final double[] KERNEL = IntStream.rangeClosed(0, ZERO_CROSSINGS * STEPS + 1)
            .mapToDouble(step -> Math.PI * step / STEPS)
            .map(x -> x == 0 ? 1 : StrictMath.sin(x) / x * (1 + StrictMath.cos(x / ZERO_CROSSINGS)) / 2)
            .toArray();

    private Resampler() {}

    static float[] resample(float[] samples, double fromRate, double toRate) {
        if (fromRate == toRate) {
            return samples;
        }
        double cutoff = Math.min(1, toRate / fromRate);
        double reach = ZERO_CROSSINGS / cutoff;
        float[] resampled = new float[(int) (samples.length * toRate / fromRate)];
        for (int i = 0; i < resampled.length; i++) {
            double centre = i * fromRate / toRate;
            int last = Math.min(samples.length - 1, (int) (centre + reach));
            double sum = 0;
            for (int j = Math.max(0, (int) Math.ceil(centre - reach)); j <= last; j++) {
                sum += samples[j] * kernel(Math.abs(j - centre) * cutoff);
            }
            resampled[i] = (float) (sum * cutoff);
        }
        return resampled;
    }

    private static double kernel(double crossings) {
        double place = crossings * STEPS;
        int below = (int) place;
        return KERNEL[below] + (place - below) * (KERNEL[below + 1] - KERNEL[below]);
    }
}
