package descent.core.identity;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The orders in which names appear, which must not depend on the order of any list in a manifest or a file. */
public final class Order {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern PIECE = Pattern.compile("\\d+(\\.\\d+)?|\\D");

    /** Text by its characters, but numbers within it by value: size=20 comes before size=100. */
    public static final Comparator<String> NATURAL = Order::natural;

    private Order() {}

    /** The order of classes and categories: by value where all are numbers, else by name. */
    public static Comparator<String> ofLevels(Collection<String> levels) {
        return levels.stream().allMatch(Order::isNumber)
                ? Comparator.<String>comparingDouble(Double::parseDouble).thenComparing(Comparator.naturalOrder())
                : Comparator.naturalOrder();
    }

    /** Whether {@code text} is a plain decimal number. */
    public static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    private static int natural(String a, String b) {
        if (a.equals(b)) {
            return 0;
        }
        Matcher left = PIECE.matcher(a);
        Matcher right = PIECE.matcher(b);
        while (left.find()) {
            if (!right.find()) {
                return 1;
            }
            int order = isNumber(left.group()) && isNumber(right.group())
                    ? new BigDecimal(left.group()).compareTo(new BigDecimal(right.group()))
                    : left.group().compareTo(right.group());
            if (order != 0) {
                return order;
            }
        }
        return right.find() ? -1 : a.compareTo(b);
    }
}
