package descent.reporters.diagnostics;

import descent.api.Text;
import descent.api.report.Chart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The level lines of a function of x and y, by marching triangles: unlike squares, they have no ambiguous case. */
final class Contours {
    private static final int SIDE = 25;
    private static final int LEVELS = 12;

    /** A place on the grid with the function's value there. */
    record Point(double x, double y, double height) {}

    private final Point[][] grid = new Point[SIDE][SIDE];

    /** Evaluates {@code height} on a grid that holds all of {@code xs} and {@code ys}, with a margin. */
    Contours(double[] xs, double[] ys, DoubleBinaryOperator height) {
        double[] columns = ticks(xs);
        double[] rows = ticks(ys);
        for (int i = 0; i < SIDE; i++) {
            for (int j = 0; j < SIDE; j++) {
                grid[i][j] = new Point(columns[i], rows[j], height.applyAsDouble(columns[i], rows[j]));
            }
        }
    }

    Point lowest() {
        return points().min(Comparator.comparingDouble(Point::height)).orElseThrow();
    }

    /** Levels with equal areas between them. Equal steps would crowd on the steep walls and leave the valley bare. */
    double[] levels() {
        double[] heights = points().mapToDouble(Point::height).sorted().toArray();
        return IntStream.range(0, LEVELS)
                .mapToDouble(level -> heights[(2 * level + 1) * heights.length / (2 * LEVELS)])
                .filter(Double::isFinite)
                .distinct()
                .toArray();
    }

    /** The line at {@code level}, as separate segments with a gap after each. */
    Chart.Series line(double level) {
        List<Point> line = new ArrayList<>();
        for (int i = 1; i < SIDE; i++) {
            for (int j = 1; j < SIDE; j++) {
                line.addAll(segment(level, grid[i - 1][j - 1], grid[i][j - 1], grid[i][j]));
                line.addAll(segment(level, grid[i - 1][j - 1], grid[i - 1][j], grid[i][j]));
            }
        }
        return new Chart.Series(
                "loss " + Text.number(level, 3),
                Chart.Style.BACKGROUND,
                line.stream().mapToDouble(Point::x).toArray(),
                line.stream().mapToDouble(Point::y).toArray());
    }

    private static List<Point> segment(double level, Point... triangle) {
        List<Point> ends = new ArrayList<>();
        for (int side = 0; side < triangle.length; side++) {
            Point a = triangle[side];
            Point b = triangle[(side + 1) % triangle.length];
            if ((a.height < level) != (b.height < level)) {
                double share = (level - a.height) / (b.height - a.height);
                ends.add(new Point(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y), level));
            }
        }
        return ends.isEmpty() ? ends : List.of(ends.get(0), ends.get(1), new Point(Double.NaN, Double.NaN, level));
    }

    private Stream<Point> points() {
        return Arrays.stream(grid).flatMap(Arrays::stream);
    }

    private static double[] ticks(double[] values) {
        double low = Arrays.stream(values).min().orElseThrow();
        double span = Arrays.stream(values).max().orElseThrow() - low;
        return IntStream.range(0, SIDE)
                .mapToDouble(k -> low + span * (1.3 * k / (SIDE - 1) - 0.15))
                .toArray();
    }
}
