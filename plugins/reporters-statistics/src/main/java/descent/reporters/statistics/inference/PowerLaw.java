package descent.reporters.statistics.inference;

import java.util.Arrays;

/** y = scale · x^exponent. */
public record PowerLaw(double scale, double exponent) {

    /** Least squares on the logarithms. Both numbers are NaN unless there are two different x. */
    public static PowerLaw fit(double[] x, double[] y) {
        if (Arrays.stream(x).allMatch(value -> value == x[0])) {
            return new PowerLaw(Double.NaN, Double.NaN);
        }
        double[] logX = Arrays.stream(x).map(StrictMath::log).toArray();
        double[] logY = Arrays.stream(y).map(StrictMath::log).toArray();
        double meanX = Arrays.stream(logX).average().orElseThrow();
        double meanY = Arrays.stream(logY).average().orElseThrow();
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < x.length; i++) {
            covariance += (logX[i] - meanX) * (logY[i] - meanY);
            variance += (logX[i] - meanX) * (logX[i] - meanX);
        }
        double exponent = covariance / variance;
        return new PowerLaw(StrictMath.exp(meanY - exponent * meanX), exponent);
    }

    public double at(double x) {
        return scale * StrictMath.pow(x, exponent);
    }
}
