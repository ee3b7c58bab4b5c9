package descent.datasets.digits;

import descent.api.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes utterances of several digits out of recordings of one, and keeps count of how much audio it has read. */
final class Splicer {
    private static final int WORDS = 4;
    private static final int LONGEST_PAUSE_FRAMES = 10;
    private static final int SHORTEST_MILLISECONDS = 50;
    private static final int MOST_HOURS = 10;

    /** The peak of the noise, beside speech whose loudest 10 ms have a root mean square of 1. */
    private static final double NOISE = 0.01;

    private final Random random;
    private long framesMade;

    Splicer(Random random) {
        this.random = random;
    }

    /** Uses each recording once, in a random order, and never mixes speakers in an utterance. */
    List<Utterance> utterances(List<Recording> recordings) {
        Map<String, List<Recording>> bySpeaker = recordings.stream()
                .collect(Collectors.groupingBy(
                        Recording::speaker, TreeMap::new, Collectors.toCollection(ArrayList::new)));
        List<Utterance> utterances = new ArrayList<>();
        for (List<Recording> spoken : bySpeaker.values()) {
            Collections.shuffle(spoken, random);
            for (int first = 0; first < spoken.size(); first += WORDS) {
                utterances.add(splice(spoken.subList(first, Math.min(spoken.size(), first + WORDS))));
            }
        }
        return utterances;
    }

    private Utterance splice(List<Recording> recordings) {
        List<Utterance.Word> words = new ArrayList<>();
        float[] samples = new float[0];
        int start = 0;
        for (Recording recording : recordings) {
            float[] speech = speech(recording);
            // Half the words follow at once, as in fluent speech.
            int pause = random.nextBoolean() ? 0 : 1 + random.nextInt(LONGEST_PAUSE_FRAMES);
            // The alignment needs a frame for each state, however fast the word was said.
            int length = Math.max((speech.length + Mfcc.HOP - 1) / Mfcc.HOP, Lexicon.states(recording.digit()));
            int end = start + pause + length;
            samples = Arrays.copyOf(samples, end * Mfcc.HOP);
            System.arraycopy(speech, 0, samples, (start + pause) * Mfcc.HOP, speech.length);
            words.add(new Utterance.Word(recording.digit(), start, end));
            start = end;
        }
        framesMade += start;
        if (framesMade * Mfcc.HOP > MOST_HOURS * 3600L * Mfcc.SAMPLE_RATE) {
            throw new BadInput(
                    "the recordings and their pauses last longer than the limit of " + MOST_HOURS + " hours");
        }
        // Without noise the pauses would be digital silence, which no microphone gives.
        for (int i = 0; i < samples.length; i++) {
            samples[i] += (float) (NOISE * (2 * random.nextFloat() - 1));
        }
        return new Utterance(Features.of(samples), words);
    }

    private static float[] speech(Recording recording) {
        try {
            return level(Wav.read(recording.file()));
        } catch (BadInput fault) {
            throw fault.at(recording.file().toString());
        }
    }

    /** Removes the constant offset of {@code samples}, and brings their loudest hop to a root mean square of 1. */
    private static float[] level(float[] samples) {
        if (samples.length < SHORTEST_MILLISECONDS * Mfcc.SAMPLE_RATE / 1000) {
            throw new BadInput("it is shorter than " + SHORTEST_MILLISECONDS + " ms, too short for a word");
        }
        double sum = 0;
        for (float sample : samples) {
            sum += sample;
        }
        double offset = sum / samples.length;
        if (!Double.isFinite(offset)) {
            throw new BadInput("it holds samples that are not finite numbers");
        }
        double[] energies = new double[samples.length / Mfcc.HOP + 1];
        for (int i = 0; i < samples.length; i++) {
            energies[i / Mfcc.HOP] += (samples[i] - offset) * (samples[i] - offset);
        }
        double loudest = Math.sqrt(Arrays.stream(energies).max().orElseThrow() / Mfcc.HOP);
        if (loudest == 0) {
            throw new BadInput("it is silent");
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) ((samples[i] - offset) / loudest);
        }
        return samples;
    }
}
