package descent.reporters.diagnostics;

import descent.api.report.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Estimates a summed loss from some of its rows.
 *
 * @param parts the rows that are used
 * @param scale all rows divided by the rows used
 */
record Sample(List<Surface> parts, double scale) {
    /** Training rows can be sorted by class, so a sample is many short stretches and not one long one. */
    private static final int STRETCHES = 100;

    static Sample of(Surface surface, int mostRows) {
        if (surface.rows() <= mostRows) {
            return new Sample(List.of(surface), 1);
        }
        List<Surface> parts = new ArrayList<>();
        for (long k = 0; k < STRETCHES; k++) {
            parts.add(surface.slice((int) (k * surface.rows() / STRETCHES), mostRows / STRETCHES));
        }
        return new Sample(parts, (double) surface.rows() / (mostRows / STRETCHES * STRETCHES));
    }

    double loss(double[] weights) {
        return scale * parts.stream().mapToDouble(part -> part.loss(weights)).sum();
    }

    UnaryOperator<double[]> hessian(double[] weights) {
        List<UnaryOperator<double[]>> hessians =
                parts.stream().map(part -> part.hessian(weights)).toList();
        return vector -> {
            double[] sum = new double[vector.length];
            hessians.forEach(hessian -> Vectors.add(sum, scale, hessian.apply(vector)));
            return sum;
        };
    }
}
