package descent.datasets.digits;

import descent.api.data.Examples;
import java.util.Arrays;
import java.util.List;

/** Makes a network's 130 inputs: the standardised features of a frame, and of those 30 and 60 ms to either side. */
final class Inputs {
    private static final int[] OFFSETS = {-6, -3, 0, 3, 6};
    private static final int WIDTH = OFFSETS.length * Features.COUNT;

    private final Gaussian spread;

    private Inputs(Gaussian spread) {
        this.spread = spread;
    }

    static Inputs fittedTo(List<Utterance> training) {
        return new Inputs(new Gaussian(training.stream()
                .flatMap(utterance -> Arrays.stream(utterance.features()))
                .toList()));
    }

    Examples of(List<Frame> frames) {
        float[] inputs = new float[frames.size() * WIDTH];
        int next = 0;
        for (Frame frame : frames) {
            for (int offset : OFFSETS) {
                float[] features = Features.nearest(frame.utterance().features(), frame.index() + offset);
                for (int k = 0; k < Features.COUNT; k++) {
                    inputs[next++] = (float) spread.standardised(features, k);
                }
            }
        }
        return new Examples(
                WIDTH, inputs, frames.stream().mapToInt(Frame::category).toArray());
    }
}
