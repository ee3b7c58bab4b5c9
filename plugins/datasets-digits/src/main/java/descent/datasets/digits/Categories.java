package descent.datasets.digits;

import descent.api.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The classes of frames. Each state of the {@link Lexicon} is one, under its own number. A word's first and last
 * states, its edges, have four more each, for when a sound of the next or previous word adjoins them instead of a pause.
 */
final class Categories {
    /** The broad kinds of sound that another word can bring to an edge. */
    private enum Sound {
        VOCALIC,
        NASAL,
        FRICATIVE,
        STOP;

        static Sound of(String phoneme) {
            return switch (phoneme) {
                case "n" -> NASAL;
                case "f", "v", "s", "z", "th" -> FRICATIVE;
                case "t", "k" -> STOP;
                default -> VOCALIC;
            };
        }
    }

    /** The frames from {@code start} up to {@code end}, all in one state. */
    private record Stay(int state, int start, int end) {}

    /** Across a pause shorter than this, the network's inputs still reach the other word. */
    private static final int PARTING_FRAMES = 6;

    private static final int SOUNDS = Sound.values().length;

    /** The state of each edge: the first of zero, the last of zero, the first of one, and so on. */
    private static final int[] EDGES = IntStream.range(0, Lexicon.DIGITS)
            .flatMap(digit -> IntStream.of(Lexicon.first(digit), Lexicon.last(digit)))
            .toArray();

    /** Such as {@code six.4.ih}, {@code nasal<six.1.s} and {@code six.12.s>stop}. */
    static final List<String> NAMES = names();

    private Categories() {}

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (int state = 0; state < Lexicon.STATES; state++) {
            names.add(Lexicon.name(state));
        }
        for (int edge = 0; edge < EDGES.length; edge++) {
            String state = Lexicon.name(EDGES[edge]);
            for (Sound sound : Sound.values()) {
                names.add(edge % 2 == 0 ? Text.of(sound) + "<" + state : state + ">" + Text.of(sound));
            }
        }
        return List.copyOf(names);
    }

    /** The category of each frame of an utterance, from the state of each. */
    static int[] along(int[] states) {
        int[] categories = states.clone();
        List<Stay> stays = stays(states);
        for (int i = 1; i < stays.size(); i++) {
            Stay ending = stays.get(i - 1);
            Stay starting = stays.get(i);
            if (ending.state() == Lexicon.PAUSE || starting.state() == Lexicon.PAUSE) {
                continue;
            }
            int before = Lexicon.digit(ending.state());
            int after = Lexicon.digit(starting.state());
            if (ending.state() == Lexicon.last(before)) {
                Arrays.fill(categories, ending.start(), ending.end(), beside(2 * before + 1, starting.state()));
                Arrays.fill(categories, starting.start(), starting.end(), beside(2 * after, ending.state()));
            }
        }
        return categories;
    }

    /** The stays in each state, in order, without the pauses that are too short to part two words. */
    private static List<Stay> stays(int[] states) {
        List<Stay> stays = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= states.length; end++) {
            if (end == states.length || states[end] != states[start]) {
                if (states[start] != Lexicon.PAUSE || end - start >= PARTING_FRAMES) {
                    stays.add(new Stay(states[start], start, end));
                }
                start = end;
            }
        }
        return stays;
    }

    @SuppressWarnings("EnumOrdinal") // The names are listed in the same order.
    private static int beside(int edge, int neighbour) {
        return Lexicon.STATES
                + edge * SOUNDS
                + Sound.of(Lexicon.phoneme(neighbour)).ordinal();
    }

    static int state(int category) {
        return category < Lexicon.STATES ? category : EDGES[(category - Lexicon.STATES) / SOUNDS];
    }

    /** Sets the probability of each state to the sum of the {@code outputs} of its categories. */
    static void sumByState(float[] outputs, float[] states) {
        System.arraycopy(outputs, 0, states, 0, Lexicon.STATES);
        for (int edge = 0; edge < EDGES.length; edge++) {
            float sum = 0;
            for (int sound = 0; sound < SOUNDS; sound++) {
                sum += outputs[Lexicon.STATES + edge * SOUNDS + sound];
            }
            states[EDGES[edge]] += sum;
        }
    }
}
