package descent.datasets.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Forced alignment: finds the state of each frame of a known word, with one Gaussian for each state. */
final class Aligner {
    private static final int ROUNDS = 8;

    /** A first guess takes the frames at a word's ends for pause while they are this far (27 dB) under its loudest. */
    private static final double QUIET = 30;

    private final List<Gaussian> gaussians;

    private Aligner(List<Gaussian> gaussians) {
        this.gaussians = gaussians;
    }

    /** Viterbi training: starts from an even split of each word, and then fits and aligns in turn. */
    static Aligner trainedOn(List<Utterance> utterances) {
        Aligner aligner = fittedTo(utterances, Aligner::splitEvenly);
        for (int round = 1; round < ROUNDS; round++) {
            aligner = fittedTo(utterances, aligner::align);
        }
        return aligner;
    }

    private static Aligner fittedTo(List<Utterance> utterances, BiFunction<float[][], Integer, int[]> alignment) {
        List<List<float[]>> byState = Stream.<List<float[]>>generate(ArrayList::new)
                .limit(Lexicon.STATES)
                .toList();
        for (Utterance utterance : utterances) {
            int[] states = states(utterance, alignment);
            for (int frame = 0; frame < states.length; frame++) {
                byState.get(states[frame]).add(utterance.features()[frame]);
            }
        }
        return new Aligner(byState.stream().map(Gaussian::new).toList());
    }

    /** Every frame of {@code utterances}, in order, with its category. */
    List<Frame> label(List<Utterance> utterances) {
        List<Frame> frames = new ArrayList<>();
        for (Utterance utterance : utterances) {
            int[] categories = Categories.along(states(utterance, this::align));
            for (int index = 0; index < categories.length; index++) {
                frames.add(new Frame(utterance, index, categories[index]));
            }
        }
        return frames;
    }

    private static int[] states(Utterance utterance, BiFunction<float[][], Integer, int[]> alignment) {
        return utterance.words().stream()
                .flatMapToInt(word -> Arrays.stream(alignment.apply(utterance.features(word), word.digit())))
                .toArray();
    }

    private static int[] splitEvenly(float[][] frames, int digit) {
        double loudest = Arrays.stream(frames)
                .mapToDouble(frame -> frame[Features.LOUDNESS])
                .max()
                .orElseThrow();
        int states = Lexicon.states(digit);
        int start = 0;
        int end = frames.length;
        while (end - start > states && frames[start][Features.LOUDNESS] < loudest - QUIET) {
            start++;
        }
        while (end - start > states && frames[end - 1][Features.LOUDNESS] < loudest - QUIET) {
            end--;
        }
        int[] path = new int[frames.length];
        Arrays.fill(path, Lexicon.PAUSE);
        for (int frame = start; frame < end; frame++) {
            path[frame] = Lexicon.first(digit) + (frame - start) * states / (end - start);
        }
        return path;
    }

    /** The likeliest path through every state of {@code digit}, with an optional pause at each end. */
    private int[] align(float[][] frames, int digit) {
        int[] chain = IntStream.rangeClosed(Lexicon.first(digit) - 1, Lexicon.last(digit) + 1)
                .toArray();
        int end = chain.length - 1;
        chain[0] = Lexicon.PAUSE;
        chain[end] = Lexicon.PAUSE;

        double[] scores = new double[chain.length];
        Arrays.fill(scores, 1, chain.length, Double.NEGATIVE_INFINITY);
        boolean[][] advanced = new boolean[frames.length][chain.length];
        for (int frame = 0; frame < frames.length; frame++) {
            // Backwards, so that the link before still holds the score of the frame before.
            for (int link = end; link >= 0; link--) {
                advanced[frame][link] = link > 0 && scores[link - 1] > scores[link];
                scores[link] = scores[advanced[frame][link] ? link - 1 : link]
                        + gaussians.get(chain[link]).logDensity(frames[frame]);
            }
        }

        int[] path = new int[frames.length];
        int link = scores[end] > scores[end - 1] ? end : end - 1;
        for (int frame = frames.length - 1; frame >= 0; frame--) {
            path[frame] = chain[link];
            link -= advanced[frame][link] ? 1 : 0;
        }
        return path;
    }
}
