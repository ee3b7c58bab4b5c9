package descent.reporters.diagnostics;

import descent.api.report.Surface;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A quadratic loss whose truth is known: each row adds ½ Σ curvature · w².
 *
 * @param curvatures by row and then weight
 */
record Bowl(List<double[]> curvatures) implements Surface {
    /** Ten like rows, whose sum has the eigenvalues 50, 20, 5 and 1. */
    static final Bowl TEN_ROWS = new Bowl(Collections.nCopies(10, new double[] {5, 2, 0.5, 0.1}));

    @Override
    public int rows() {
        return curvatures.size();
    }

    @Override
    public Surface slice(int first, int count) {
        return new Bowl(curvatures.subList(first, first + count));
    }

    @Override
    public double loss(double[] weights) {
        return Vectors.dot(weights, gradient(weights)) / 2;
    }

    @Override
    public double[] gradient(double[] weights) {
        return IntStream.range(0, weights.length)
                .mapToDouble(i -> curvatures.stream()
                        .mapToDouble(row -> row[i] * weights[i])
                        .sum())
                .toArray();
    }

    @Override
    public double squaredGradients(double[] weights) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UnaryOperator<double[]> hessian(double[] weights) {
        return this::gradient;
    }
}
