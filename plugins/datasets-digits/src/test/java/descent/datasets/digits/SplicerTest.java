package descent.datasets.digits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import descent.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SplicerTest {
    private static final double[] TONE = Audio.tone(440, 8000, 0.2);

    @TempDir
    Path folder;

    private Utterance splice(byte[] wav) throws IOException {
        Recording recording = Recording.of(Files.write(folder.resolve("7.wav"), wav));
        return new Splicer(new Random(1)).utterances(List.of(recording)).get(0);
    }

    @Test
    void levelAndOffsetMakeNoDifference() throws IOException {
        float[][] plain = splice(Audio.wav(Audio.FLOAT, 8000, 32, TONE)).features();
        float[][] faint = splice(Audio.wav(
                        Audio.FLOAT,
                        8000,
                        32,
                        Arrays.stream(TONE).map(x -> x / 50 + 0.1).toArray()))
                .features();

        for (int frame = 0; frame < plain.length; frame++) {
            assertThat(faint[frame]).containsExactly(plain[frame], within(0.01f));
        }
    }

    @Test
    void aHurriedWordStillHasAFrameForEachState() throws IOException {
        assertThat(splice(Audio.wav(Audio.tone(440, 8000, 0.05))).features().length)
                .isGreaterThanOrEqualTo(15);
    }

    static Stream<Arguments> unusable() {
        return Stream.of(
                Arguments.of("not a PCM WAV", new byte[0]),
                Arguments.of("not a PCM WAV", "seven".repeat(100).getBytes(UTF_8)),
                Arguments.of("not ordinary PCM", Audio.wav(Audio.MU_LAW, 8000, 8, TONE)),
                Arguments.of("cut short, at sample 478 of 1,600", Arrays.copyOf(Audio.wav(TONE), 1000)),
                Arguments.of("rate of 100 Hz", Audio.wav(Audio.PCM, 100, 16, TONE)),
                Arguments.of("limit of 10 s", Audio.wav(Audio.tone(440, 8000, 10.01))),
                Arguments.of("too short", Audio.wav(new double[0])),
                Arguments.of("silent", Audio.wav(new double[800])),
                Arguments.of("not finite", Audio.wav(Audio.FLOAT, 8000, 32, Audio.tone(Double.NaN, 8000, 0.2))));
    }

    @ParameterizedTest
    @MethodSource("unusable")
    void anUnusableFileIsNamedWithTheCause(String cause, byte[] wav) {
        assertThatThrownBy(() -> splice(wav)).isInstanceOf(BadInput.class).hasMessageContainingAll("7.wav: ", cause);
    }
}
