package descent.datasets.digits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Sound for the tests, and WAV files written without the JDK's help. */
final class Audio {
    static final int PCM = 1;
    static final int FLOAT = 3;
    static final int MU_LAW = 7;
    static final int EXTENSIBLE = 0xFFFE;

    /** Each of these stands for a phoneme, and sounds as a tone of its own. */
    private static final List<String> PHONEMES = List.of("z ih r ow w ah n t uw th iy f ao ay v s k eh ey".split(" "));

    private Audio() {}

    static double[] tone(double hertz, int rate, double seconds) {
        double[] samples = new double[(int) Math.round(rate * seconds)];
        Arrays.setAll(samples, i -> 0.5 * Math.sin(2 * Math.PI * hertz * i / rate));
        return samples;
    }

    /** A word at 8 kHz whose phonemes are tones of 60 to 110 ms. */
    static double[] word(int digit, Random random) {
        return IntStream.iterate(Lexicon.first(digit), state -> state <= Lexicon.last(digit), state -> state + 3)
                .mapToObj(state -> phoneme(Lexicon.phoneme(state), 6 + random.nextInt(6)))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    static double[] phoneme(String phoneme, int frames) {
        return tone(300 + 170 * PHONEMES.indexOf(phoneme), 8000, frames / 100.0);
    }

    /** Fills {@code folder} with so many {@code takes} of each digit from each of the {@code speakers}. */
    static void corpus(Path folder, int takes, String... speakers) throws IOException {
        Random random = new Random(1);
        for (String speaker : speakers) {
            for (int digit = 0; digit < 10; digit++) {
                for (int take = 0; take < takes; take++) {
                    Files.write(folder.resolve(digit + "_" + speaker + "_" + take + ".wav"), wav(word(digit, random)));
                }
            }
        }
    }

    static byte[] wav(double[] samples) {
        return wav(PCM, 8000, 16, samples);
    }

    static byte[] wav(int format, int rate, int bits, double[]... channels) {
        int frameBytes = channels.length * bits / 8;
        int dataBytes = channels[0].length * frameBytes;
        int formatBytes = format == EXTENSIBLE ? 40 : 16;
        ByteBuffer wav = ByteBuffer.allocate(28 + formatBytes + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(UTF_8))
                .putInt(wav.capacity() - 8)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(formatBytes);
        wav.putShort((short) format)
                .putShort((short) channels.length)
                .putInt(rate)
                .putInt(rate * frameBytes);
        wav.putShort((short) frameBytes).putShort((short) bits);
        if (format == EXTENSIBLE) {
            wav.putShort((short) 22).putShort((short) bits).putInt(0);
            wav.put(HexFormat.of().parseHex("0100000000001000800000aa00389b71"));
        }
        wav.put("data".getBytes(UTF_8)).putInt(dataBytes);
        for (int i = 0; i < channels[0].length; i++) {
            for (double[] channel : channels) {
                long value = format == FLOAT
                        ? Float.floatToIntBits((float) channel[i])
                        : Math.round(Math.scalb(channel[i], bits - 1)) + (bits == 8 ? 128 : 0);
                for (int shift = 0; shift < bits; shift += 8) {
                    wav.put((byte) (value >> shift));
                }
            }
        }
        return wav.array();
    }
}
