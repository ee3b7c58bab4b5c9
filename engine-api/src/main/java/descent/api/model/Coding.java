package descent.api.model;

import java.util.List;

/**
 * How the columns of a table become a network's inputs, and its outputs classes. It is fitted on training rows only.
 *
 * @param features the columns used, in the order of their inputs
 * @param target the name of the class column
 * @param classes the names of the classes, in the order of the outputs
 */
public record Coding(List<Feature> features, String target, List<String> classes) {
    /** Copies the lists. */
    public Coding {
        features = List.copyOf(features);
        classes = List.copyOf(classes);
    }

    /** The number of inputs. */
    public int width() {
        return features.stream().mapToInt(Feature::width).sum();
    }
}
