package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    @Test
    void cepstraAndSlopesMatchLibrosa() throws Exception {
        float[] signal = new float[960];
        for (int i = 0; i < signal.length; i++) {
            double hiss = 0.1 * ((long) i * i * 7919 % 1009 / 1009.0 - 0.5);
            signal[i] = (float) (0.5 * Math.sin(0.1 * i + 0.0014 * i * i) + hiss);
        }
        List<String> lines = Files.readAllLines(
                Path.of(FeaturesTest.class.getResource("/mfcc.txt").toURI()));
        List<String> expected = lines.subList(1, lines.size());

        float[][] features = Features.of(signal);

        assertThat(features).hasNumberOfRows(expected.size());
        for (int frame = 0; frame < features.length; frame++) {
            String[] values = expected.get(frame).split(" ", -1);
            assertThat(features[frame]).hasSameSizeAs(values);
            for (int k = 0; k < values.length; k++) {
                assertThat(features[frame][k]).isCloseTo(Float.parseFloat(values[k]), within(2e-5f));
            }
        }
    }
}
