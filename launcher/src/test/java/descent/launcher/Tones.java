package descent.launcher;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A stand-in for speech, so that the digits plugin can be checked without its corpus: a gliding tone for each digit. */
final class Tones {
    private static final int SAMPLES = 2400;

    private Tones() {}

    static void writeCorpus(Path folder) throws IOException {
        AudioFormat format = new AudioFormat(8000, 16, 1, true, true);
        for (int digit = 0; digit < 10; digit++) {
            for (int take = 0; take < 10; take++) {
                ByteBuffer bytes = ByteBuffer.allocate(2 * SAMPLES);
                for (int t = 0; t < SAMPLES; t++) {
                    bytes.putShort((short) (9000 * Math.sin(t * (0.2 + 0.2 * digit + 0.002 * take + t * 2e-5))));
                }
                AudioInputStream sound = new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, SAMPLES);
                AudioSystem.write(
                        sound,
                        AudioFileFormat.Type.WAVE,
                        folder.resolve(digit + "_tone_" + take + ".wav").toFile());
            }
        }
    }
}
