package descent.datasets.digits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;

/** Merges groups so that they take turns. */
final class Rounds {
    private Rounds() {}

    /** The first of each group, then the second of each, and so on. A group drops out when it is used up. */
    static <T> List<T> of(Collection<List<T>> groups) {
        List<T> merged = new ArrayList<>();
        Queue<Iterator<T>> waiting =
                new ArrayDeque<>(groups.stream().map(List::iterator).toList());
        while (!waiting.isEmpty()) {
            Iterator<T> group = waiting.remove();
            if (group.hasNext()) {
                merged.add(group.next());
                waiting.add(group);
            }
        }
        return merged;
    }
}
