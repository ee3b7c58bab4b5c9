package descent.reporters.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.api.model.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanczosTest {
    private static final Shape SHAPE = Shape.of(4, 8, 3);

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 3})
    void agreesWithEjmlOnTheFullHessianOfANetwork(double range) {
        Random random = new Random(1);
        double[][] inputs = new double[12][];
        Arrays.setAll(inputs, row -> random.doubles(4, -2, 2).toArray());
        DMatrixRMaj hessian =
                hessian(random.doubles(SHAPE.weights(), -range, range).toArray(), inputs);
        var eigen = DecompositionFactory_DDRM.eig(SHAPE.weights(), false, true);
        assertThat(eigen.decompose(hessian.copy())).isTrue();
        double expected = IntStream.range(0, SHAPE.weights())
                .mapToDouble(k -> eigen.getEigenvalue(k).real)
                .max()
                .orElseThrow();

        for (int seed = 0; seed < 20; seed++) {
            Lanczos.Eigenpair top = Lanczos.top(
                    vector -> CommonOps_DDRM.mult(hessian, new DMatrixRMaj(vector), null).data, SHAPE.weights(), seed);

            assertThat(top.converged()).isTrue();
            assertThat(top.value()).isCloseTo(expected, withinPercentage(0.1));
        }
    }

    @Test
    void findsTheTopEigenvalueBesideALargerNegativeOne() {
        Bowl saddle = new Bowl(List.of(new double[] {-100, 1, 3, -7, 2}));

        Lanczos.Eigenpair top = Lanczos.top(saddle::gradient, 5, 1);

        assertThat(top.value()).isCloseTo(3, within(1e-3));
        assertThat(Math.abs(top.vector()[2])).isCloseTo(1, within(1e-3));
    }

    @Test
    void copesWithAFlatOrOverflowingSurface() {
        assertThat(Lanczos.top(vector -> new double[3], 3, 1).value()).isZero();
        assertThat(Lanczos.top(vector -> Vectors.times(Double.POSITIVE_INFINITY, vector), 3, 1)
                        .value())
                .isNaN();
    }

    /** By central differences of the loss. */
    private static DMatrixRMaj hessian(double[] weights, double[][] inputs) {
        double step = 1e-4;
        DMatrixRMaj hessian = new DMatrixRMaj(weights.length, weights.length);
        for (int i = 0; i < weights.length; i++) {
            for (int j = 0; j <= i; j++) {
                double sum = 0;
                for (int[] signs : new int[][] {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
                    double[] moved = weights.clone();
                    moved[i] += signs[0] * step;
                    moved[j] += signs[1] * step;
                    sum += signs[0] * signs[1] * loss(moved, inputs) / (4 * step * step);
                }
                hessian.set(i, j, sum);
                hessian.set(j, i, sum);
            }
        }
        return hessian;
    }

    /** The summed squared error of a sigmoid network, where the class of a row is its number modulo 3. */
    private static double loss(double[] weights, double[][] inputs) {
        double loss = 0;
        for (int row = 0; row < inputs.length; row++) {
            double[] outputs = layer(1, weights, layer(0, weights, inputs[row]));
            outputs[row % 3] -= 1;
            loss += Vectors.dot(outputs, outputs) / 2;
        }
        return loss;
    }

    private static double[] layer(int layer, double[] weights, double[] inputs) {
        double[] outputs = new double[SHAPE.units(layer)];
        for (int unit = 0; unit < outputs.length; unit++) {
            double sum = weights[SHAPE.index(layer, inputs.length, unit)];
            for (int input = 0; input < inputs.length; input++) {
                sum += inputs[input] * weights[SHAPE.index(layer, input, unit)];
            }
            outputs[unit] = 1 / (1 + Math.exp(-sum));
        }
        return outputs;
    }
}
