package descent.reporters.diagnostics;

import descent.api.report.Surface;

/**
 * The mean training loss at an offset from the starting weights.
 *
 * @param start the starting weights
 * @param surface all the training rows
 * @param sample fewer of them, for the hundreds of points that contours take
 */
record Terrain(double[] start, Surface surface, Sample sample) {
    double loss(double[] offset) {
        return surface.loss(weightsAt(offset)) / surface.rows();
    }

    double roughLoss(double[] offset) {
        return sample.loss(weightsAt(offset)) / surface.rows();
    }

    private double[] weightsAt(double[] offset) {
        double[] weights = start.clone();
        Vectors.add(weights, 1, offset);
        return weights;
    }
}
