package descent.reporters.statistics.speedup;

import descent.reporters.statistics.contest.Groups;
import descent.reporters.statistics.inference.Bound;
import descent.reporters.statistics.inference.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.apache.commons.statistics.descriptive.Median;

/**
 * One ratio for each dataset, and their averages. An average that includes a bound is a bound.
 *
 * @param points those whose ratio is known
 */
record Averages(List<Point> points) {

    /** Training sets with more rows than this are averaged apart as well. */
    static final int LARGE = 1000;

    /** A dataset's training-set size and ratio. */
    record Point(double size, Estimate ratio) {}

    /** Problems on one dataset are not independent evidence, so they merge into their geometric mean. */
    static Averages of(List<Standing> standings, Function<Standing, Estimate> ratio) {
        List<Standing> known = standings.stream()
                .filter(standing -> ratio.apply(standing).known())
                .toList();
        List<Point> points = new ArrayList<>();
        for (List<Standing> dataset :
                Groups.of(known, standing -> standing.problem().dataset())) {
            Averages within = new Averages(dataset.stream()
                    .map(standing -> new Point(standing.problem().trainSize(), ratio.apply(standing)))
                    .toList());
            points.add(
                    dataset.size() == 1
                            ? within.points.get(0)
                            : new Point(GeometricMean.of(within.sizes()).getAsDouble(), within.geometricMean()));
        }
        points.sort(Comparator.comparingDouble(Point::size));
        return new Averages(points);
    }

    double[] sizes() {
        return points.stream().mapToDouble(Point::size).toArray();
    }

    double[] ratios() {
        return points.stream().mapToDouble(point -> point.ratio.value()).toArray();
    }

    Estimate mean() {
        return bounded(Arrays.stream(ratios()).average().orElse(Double.NaN));
    }

    Estimate median() {
        return bounded(Median.withDefaults().evaluate(ratios()));
    }

    Estimate geometricMean() {
        return bounded(GeometricMean.of(ratios()).getAsDouble());
    }

    Estimate meanOfLarge() {
        return new Averages(points.stream().filter(point -> point.size > LARGE).toList()).mean();
    }

    private Estimate bounded(double value) {
        return new Estimate(
                value, points.stream().map(point -> point.ratio.bound()).reduce(Bound.EXACT, Bound::and));
    }
}
