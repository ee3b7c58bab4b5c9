package descent.datasets.digits;

/**
 * What is known of each frame: its cepstrum, and then the slope of each coefficient. The utterance's mean cepstrum stays
 * in, because over four words it depends on which words they are.
 */
final class Features {
    static final int COUNT = 2 * Mfcc.COEFFICIENTS;

    /** The first cepstral coefficient is the mean log energy of the bands, times a constant. */
    static final int LOUDNESS = 0;

    private Features() {}

    static float[][] of(float[] samples) {
        double[][] cepstra = Mfcc.of(samples);
        float[][] features = new float[cepstra.length][COUNT];
        for (int frame = 0; frame < cepstra.length; frame++) {
            for (int k = 0; k < Mfcc.COEFFICIENTS; k++) {
                features[frame][k] = (float) cepstra[frame][k];
                features[frame][Mfcc.COEFFICIENTS + k] = (float) slope(cepstra, frame, k);
            }
        }
        return features;
    }

    /** The least-squares slope through five frames. */
    private static double slope(double[][] cepstra, int frame, int k) {
        double sum = 0;
        for (int offset = -2; offset <= 2; offset++) {
            sum += offset * nearest(cepstra, frame + offset)[k];
        }
        return sum / 10;
    }

    /** The frame at {@code index}; the first and the last stand in for those beyond the ends. */
    static <T> T nearest(T[] frames, int index) {
        return frames[Math.max(0, Math.min(frames.length - 1, index))];
    }
}
