package descent.core.backend.plain;

import descent.api.model.Loss;
import descent.api.model.Shape;
import descent.core.backend.Architecture;
import descent.core.backend.Feed;
import descent.core.backend.Nets;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Backpropagation as a textbook writes it, over some rows at once. Each layer's inputs end in a 1, for the bias. */
final class Pass {
    private final Architecture architecture;
    private final Shape shape;
    private final int[] labels;
    private final DMatrixRMaj[] weights;
    private final DMatrixRMaj[] inputs;
    private final DMatrixRMaj logits;
    private final DMatrixRMaj outputs;

    /** Runs the rows at the positions {@code from} up to {@code to} forward. */
    Pass(Architecture architecture, double[] flat, Feed feed, int from, int to) {
        this.architecture = architecture;
        shape = architecture.shape();
        weights = layers(flat);
        labels = new int[to - from];
        Arrays.setAll(labels, r -> feed.examples().labels()[feed.row(from + r)]);
        inputs = new DMatrixRMaj[shape.layers()];
        int width = shape.inputs(0);
        float[] values = feed.examples().inputs();
        inputs[0] = fill(width + 1, (r, i) -> i == width ? 1 : values[feed.row(from + r) * width + i]);
        for (int layer = 1; layer < shape.layers(); layer++) {
            DMatrixRMaj sums = CommonOps_DDRM.mult(inputs[layer - 1], weights[layer - 1], null);
            inputs[layer] = fill(sums.numCols + 1, (r, j) -> j == sums.numCols ? 1 : activate(sums.get(r, j)));
        }
        logits = CommonOps_DDRM.mult(inputs[shape.layers() - 1], weights[shape.layers() - 1], null);
        outputs = architecture.softmax() ? softmax(logits) : fill(logits.numCols, (r, j) -> sigmoid(logits.get(r, j)));
    }

    private double activate(double sum) {
        return switch (architecture.activation()) {
            case SIGMOID -> sigmoid(sum);
            case TANH -> StrictMath.tanh(sum);
            case RELU -> Math.max(sum, 0);
        };
    }

    /** The activation's derivative, from its value {@code a}. */
    private double slope(double a) {
        return switch (architecture.activation()) {
            case SIGMOID -> a * (1 - a);
            case TANH -> 1 - a * a;
            case RELU -> a > 0 ? 1 : 0;
        };
    }

    /** The derivative of {@link #slope} by {@code a}. */
    private double bend(double a) {
        return switch (architecture.activation()) {
            case SIGMOID -> 1 - 2 * a;
            case TANH -> -2 * a;
            case RELU -> 0;
        };
    }

    private static double sigmoid(double sum) {
        return 1 / (1 + StrictMath.exp(-sum));
    }

    private DMatrixRMaj softmax(DMatrixRMaj sums) {
        DMatrixRMaj max = CommonOps_DDRM.maxRows(sums, null);
        DMatrixRMaj powers = fill(sums.numCols, (r, j) -> StrictMath.exp(sums.get(r, j) - max.get(r)));
        CommonOps_DDRM.divideRows(CommonOps_DDRM.sumRows(powers, null).data, powers);
        return powers;
    }

    /** Shows {@code sink} each row's answer, numbering the rows from {@code first}. */
    void answer(int first, Nets.Sink sink) {
        double[] sums = new double[shape.outputs()];
        double[] values = new double[shape.outputs()];
        for (int r = 0; r < labels.length; r++) {
            System.arraycopy(logits.data, r * sums.length, sums, 0, sums.length);
            System.arraycopy(outputs.data, r * sums.length, values, 0, sums.length);
            sink.accept(0, first + r, sums, values);
        }
    }

    /** Output minus target, or 0 within the margin. */
    private double error(int r, int unit) {
        double error = outputs.get(r, unit) - (unit == architecture.unitOf(labels[r]) ? 1 : 0);
        return Math.abs(error) <= architecture.margin() ? 0 : error;
    }

    /** ∂E/∂z for the weighted sums z of each layer. */
    DMatrixRMaj[] deltas() {
        DMatrixRMaj[] deltas = new DMatrixRMaj[shape.layers()];
        boolean squared = architecture.loss() == Loss.SQUARED;
        deltas[shape.layers() - 1] = fill(
                shape.outputs(), (r, j) -> error(r, j) * (squared ? outputs.get(r, j) * (1 - outputs.get(r, j)) : 1));
        for (int layer = shape.layers() - 1; layer > 0; layer--) {
            DMatrixRMaj back = CommonOps_DDRM.multTransB(deltas[layer], weights[layer], null);
            DMatrixRMaj a = inputs[layer];
            deltas[layer - 1] = fill(shape.inputs(layer), (r, i) -> back.get(r, i) * slope(a.get(r, i)));
        }
        return deltas;
    }

    /** Adds the gradient of the rows' summed loss to {@code sum}. */
    void addGradient(double[] sum) {
        DMatrixRMaj[] deltas = deltas();
        for (int layer = 0; layer < deltas.length; layer++) {
            add(CommonOps_DDRM.multTransA(inputs[layer], deltas[layer], null), layer, sum);
        }
    }

    /** The sum of the squared lengths of the rows' gradients: in a dense layer each is |δ|²·|a|². */
    double squaredGradients() {
        DMatrixRMaj[] deltas = deltas();
        double sum = 0;
        for (int layer = 0; layer < deltas.length; layer++) {
            sum += CommonOps_DDRM.dot(squaredLengths(inputs[layer]), squaredLengths(deltas[layer]));
        }
        return sum;
    }

    private static DMatrixRMaj squaredLengths(DMatrixRMaj rows) {
        return CommonOps_DDRM.sumRows(CommonOps_DDRM.elementMult(rows, rows, null), null);
    }

    /**
     * Adds the Hessian's product with {@code vector} to {@code sum}, exactly, by differentiating both passes along the
     * vector (Pearlmutter 1994). A name that starts with d is such a derivative.
     */
    void addHessianTimes(double[] vector, DMatrixRMaj[] deltas, double[] sum) {
        DMatrixRMaj[] dWeights = layers(vector);
        DMatrixRMaj[] dInputs = new DMatrixRMaj[shape.layers()];
        DMatrixRMaj dSums = CommonOps_DDRM.mult(inputs[0], dWeights[0], null);
        for (int layer = 1; layer < shape.layers(); layer++) {
            DMatrixRMaj a = inputs[layer];
            DMatrixRMaj dz = dSums;
            dInputs[layer] = fill(a.numCols, (r, i) -> i == dz.numCols ? 0 : slope(a.get(r, i)) * dz.get(r, i));
            dSums = CommonOps_DDRM.mult(a, dWeights[layer], null);
            CommonOps_DDRM.multAdd(dInputs[layer], weights[layer], dSums);
        }
        DMatrixRMaj dDelta = dOutputDeltas(dSums);
        for (int layer = shape.layers() - 1; layer > 0; layer--) {
            DMatrixRMaj a = inputs[layer];
            DMatrixRMaj da = dInputs[layer];
            add(CommonOps_DDRM.multTransA(a, dDelta, null), layer, sum);
            add(CommonOps_DDRM.multTransA(da, deltas[layer], null), layer, sum);
            DMatrixRMaj back = CommonOps_DDRM.multTransB(deltas[layer], weights[layer], null);
            DMatrixRMaj dBack = CommonOps_DDRM.multTransB(dDelta, weights[layer], null);
            CommonOps_DDRM.multAddTransB(deltas[layer], dWeights[layer], dBack);
            dDelta = fill(
                    shape.inputs(layer),
                    (r, i) -> dBack.get(r, i) * slope(a.get(r, i)) + back.get(r, i) * bend(a.get(r, i)) * da.get(r, i));
        }
        add(CommonOps_DDRM.multTransA(inputs[0], dDelta, null), 0, sum);
    }

    private DMatrixRMaj dOutputDeltas(DMatrixRMaj dLogits) {
        if (architecture.softmax()) {
            DMatrixRMaj mean = CommonOps_DDRM.sumRows(CommonOps_DDRM.elementMult(outputs, dLogits, null), null);
            return fill(shape.outputs(), (r, j) -> outputs.get(r, j) * (dLogits.get(r, j) - mean.get(r)));
        }
        return fill(shape.outputs(), (r, j) -> {
            double o = outputs.get(r, j);
            double dOutput = o * (1 - o) * dLogits.get(r, j);
            if (architecture.loss() == Loss.CROSS_ENTROPY) {
                return dOutput;
            }
            return error(r, j) == 0 ? 0 : dOutput * (o * (1 - o) + error(r, j) * (1 - 2 * o));
        });
    }

    private DMatrixRMaj[] layers(double[] flat) {
        DMatrixRMaj[] layers = new DMatrixRMaj[shape.layers()];
        Arrays.setAll(
                layers,
                layer -> DMatrixRMaj.wrap(
                        shape.inputs(layer) + 1,
                        shape.units(layer),
                        Arrays.copyOfRange(flat, shape.offset(layer), shape.offset(layer + 1))));
        return layers;
    }

    private void add(DMatrixRMaj values, int layer, double[] flat) {
        int offset = shape.offset(layer);
        for (int k = 0; k < values.getNumElements(); k++) {
            flat[offset + k] += values.data[k];
        }
    }

    /** A matrix with a row for each instance. */
    private DMatrixRMaj fill(int columns, Element element) {
        DMatrixRMaj matrix = new DMatrixRMaj(labels.length, columns);
        for (int r = 0; r < labels.length; r++) {
            for (int c = 0; c < columns; c++) {
                matrix.unsafe_set(r, c, element.at(r, c));
            }
        }
        return matrix;
    }

    private interface Element {
        double at(int row, int column);
    }
}
