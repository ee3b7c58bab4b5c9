package descent.api.report;

import descent.api.model.Shape;
import java.util.function.UnaryOperator;

/**
 * The loss of one network, summed over its training rows, as a function of the weights, in float64. Weights are in the
 * order of {@link Shape}. One thread at a time may use a surface.
 */
public interface Surface {
    /** The number of rows in the sum. */
    int rows();

    /** The surface of the {@code count} rows that start at {@code first}. A single row gives per-instance gradients. */
    Surface slice(int first, int count);

    /** The summed loss. */
    double loss(double[] weights);

    /** The gradient of the summed loss, which points uphill. */
    double[] gradient(double[] weights);

    /** The sum over the rows of the squared length of each row's own gradient. */
    double squaredGradients(double[] weights);

    /** The product with the Hessian of the summed loss at {@code weights}, as a function of the vector. */
    UnaryOperator<double[]> hessian(double[] weights);
}
