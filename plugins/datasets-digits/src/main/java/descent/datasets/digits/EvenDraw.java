package descent.datasets.digits;

import descent.api.BadInput;
import descent.api.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Chooses the training frames, equally many from each state. The network then learns no preference for long sounds, and
 * the decoder can take its outputs for likelihoods.
 */
final class EvenDraw {
    private EvenDraw() {}

    /** The states take turns, so a smaller draw is a prefix of a larger one, and any prefix is as even as it can be. */
    static List<Frame> of(int count, List<Frame> frames, Random random) {
        if (count > frames.size()) {
            throw new BadInput("frames is " + Text.count(count) + ", but the training recordings give only "
                    + Text.count(frames.size()) + ": ask for fewer");
        }
        List<Frame> shuffled = new ArrayList<>(frames);
        Collections.shuffle(shuffled, random);
        List<List<Frame>> byState = new ArrayList<>(shuffled.stream()
                .collect(Collectors.groupingBy(
                        frame -> Categories.state(frame.category()), TreeMap::new, Collectors.toList()))
                .values());
        Collections.shuffle(byState, random);
        return Rounds.of(byState).subList(0, count);
    }
}
