package descent.core.settings;

import static java.util.stream.Collectors.joining;

import descent.api.BadInput;
import descent.api.Setting;
import descent.api.Text;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.IntStream;

/** The numbers that a setting allows. An infinite bound is no bound. */
public record Range(double min, double above, double max, double below) {
    private static final double NONE = Double.POSITIVE_INFINITY;

    public static Range of(RecordComponent setting) {
        Setting about = setting.getAnnotation(Setting.class);
        return about == null
                ? new Range(-NONE, -NONE, NONE, NONE)
                : new Range(about.min(), about.above(), about.max(), about.below());
    }

    /** Refuses a value out of range, as that of the setting at {@code place}. */
    public void check(String place, double value) {
        if (!(value >= min && value > above && value <= max && value < below)) {
            String allowed = words().isEmpty() || !Double.isFinite(value) ? "finite" : words();
            throw new BadInput(place + " must be " + allowed + ", but is " + Text.number(value));
        }
    }

    /** The range in words, such as "at least 0 and below 1"; empty if there are no bounds. */
    public String words() {
        double[] bounds = {min, above, max, below};
        List<String> names = List.of("at least ", "above ", "at most ", "below ");
        return IntStream.range(0, bounds.length)
                .filter(i -> Double.isFinite(bounds[i]))
                .mapToObj(i -> names.get(i) + Text.number(bounds[i]))
                .collect(joining(" and "));
    }
}
