package descent.datasets.digits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Mel-frequency cepstral coefficients (Davis and Mermelstein, 1980) of 25 ms windows, one every 10 ms. */
final class Mfcc {
    static final int SAMPLE_RATE = 8_000;
    static final int HOP = SAMPLE_RATE / 100;
    static final int COEFFICIENTS = 13;

    private static final int WINDOW = SAMPLE_RATE / 40;
    private static final int FFT_SIZE = 256;
    private static final int BANDS = 24;
    private static final double LOWEST_HZ = 100;
    private static final double HIGHEST_HZ = 3_800;
    private static final double PRE_EMPHASIS = 0.97;

    /** Keeps the logarithm of digital silence finite. */
    private static final double LEAST_ENERGY = 1e-10;

    private static final Fft FFT = new Fft(FFT_SIZE);
    private static final double[] HAMMING = IntStream.range(0, WINDOW)
            .mapToDouble(i -> 0.54 - 0.46 * StrictMath.cos(2 * Math.PI * i / (WINDOW - 1)))
            .toArray();
    private static final List<Weights> FILTERS =
            IntStream.range(0, BANDS).mapToObj(Mfcc::triangle).toList();
    private static final List<Weights> COSINES =
            IntStream.range(0, COEFFICIENTS).mapToObj(Mfcc::cosine).toList();

    private Mfcc() {}

    /** The coefficients of each whole hop of {@code samples}, from a window centred on that hop. */
    static double[][] of(float[] samples) {
        double[][] frames = new double[samples.length / HOP][];
        Arrays.setAll(frames, frame -> cepstrum(window(samples, frame * HOP - (WINDOW - HOP) / 2)));
        return frames;
    }

    private static double[] window(float[] samples, int start) {
        double[] window = new double[WINDOW];
        int end = Math.min(samples.length, start + WINDOW);
        for (int i = Math.max(0, start); i < end; i++) {
            window[i - start] = HAMMING[i - start] * (samples[i] - (i == 0 ? 0 : PRE_EMPHASIS * samples[i - 1]));
        }
        return window;
    }

    private static double[] cepstrum(double[] window) {
        double[] power = FFT.power(window);
        double[] bands = new double[BANDS];
        Arrays.setAll(
                bands,
                band -> StrictMath.log(Math.max(LEAST_ENERGY, FILTERS.get(band).sum(power))));
        double[] cepstrum = new double[COEFFICIENTS];
        Arrays.setAll(cepstrum, k -> COSINES.get(k).sum(bands));
        return cepstrum;
    }

    private static Weights triangle(int band) {
        double low = cornerBin(band);
        double peak = cornerBin(band + 1);
        double high = cornerBin(band + 2);
        int first = (int) Math.ceil(low);
        return new Weights(
                first,
                IntStream.rangeClosed(first, (int) high)
                        .mapToDouble(bin -> Math.min((bin - low) / (peak - low), (high - bin) / (high - peak)))
                        .toArray());
    }

    /** The corners are evenly spaced in mels, which are proportional to log(700 Hz + f) less a constant. */
    private static double cornerBin(int corner) {
        double hertz =
                (700 + LOWEST_HZ) * StrictMath.pow((700 + HIGHEST_HZ) / (700 + LOWEST_HZ), corner / (BANDS + 1.0))
                        - 700;
        return hertz * FFT_SIZE / SAMPLE_RATE;
    }

    /** Row {@code k} of the orthonormal type-II cosine transform. */
    private static Weights cosine(int k) {
        double scale = Math.sqrt((k == 0 ? 1.0 : 2.0) / BANDS);
        return new Weights(
                0,
                IntStream.range(0, BANDS)
                        .mapToDouble(band -> scale * StrictMath.cos(Math.PI * k * (band + 0.5) / BANDS))
                        .toArray());
    }

    /** A weighted sum of the values from index {@code first} on. */
    private record Weights(int first, double[] weights) {
        double sum(double[] values) {
            double sum = 0;
            for (int i = 0; i < weights.length; i++) {
                sum += weights[i] * values[first + i];
            }
            return sum;
        }
    }
}
