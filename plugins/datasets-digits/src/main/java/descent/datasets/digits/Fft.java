package descent.datasets.digits;

import java.util.Arrays;

/** A radix-2 Fourier transform with the same bits on every JDK. JTransforms would change some training inputs. */
final class Fft {
    private final int size;
    private final double[] cosines;
    private final double[] sines;

    /** A transform of {@code size} points, a power of two. */
    Fft(int size) {
        this.size = size;
        cosines = new double[size / 2];
        sines = new double[size / 2];
        Arrays.setAll(cosines, k -> StrictMath.cos(2 * Math.PI * k / size));
        Arrays.setAll(sines, k -> -StrictMath.sin(2 * Math.PI * k / size));
    }

    /** The squared magnitudes of {@code signal}, padded with zeros, from 0 Hz to half the sample rate. */
    double[] power(double[] signal) {
        double[] real = new double[size];
        double[] imaginary = new double[size];
        int shift = Integer.numberOfLeadingZeros(size - 1);
        for (int i = 0; i < signal.length; i++) {
            real[Integer.reverse(i) >>> shift] = signal[i];
        }
        for (int half = 1; half < size; half *= 2) {
            combine(real, imaginary, half);
        }
        double[] power = new double[size / 2 + 1];
        for (int k = 0; k < power.length; k++) {
            power[k] = real[k] * real[k] + imaginary[k] * imaginary[k];
        }
        return power;
    }

    /** Makes each two neighbouring transforms of {@code half} points into one. */
    private void combine(double[] real, double[] imaginary, int half) {
        int stride = size / (2 * half);
        for (int pair = 0; pair < size / 2; pair++) {
            int k = pair & (half - 1);
            int even = 2 * pair - k;
            int odd = even + half;
            double turnedReal = real[odd] * cosines[k * stride] - imaginary[odd] * sines[k * stride];
            double turnedImaginary = real[odd] * sines[k * stride] + imaginary[odd] * cosines[k * stride];
            real[odd] = real[even] - turnedReal;
            imaginary[odd] = imaginary[even] - turnedImaginary;
            real[even] += turnedReal;
            imaginary[even] += turnedImaginary;
        }
    }
}
