package descent.datasets.file.rows;

import ch.randelshofer.fastdoubleparser.ConfigurableDoubleParser;
import ch.randelshofer.fastdoubleparser.NumberFormatSymbols;
import java.util.List;

/** Plain decimals with one decimal mark. FastDoubleParser reads them in place, where the JDK needs a String. */
final class Decimals {
    private final char mark;
    private final ConfigurableDoubleParser parser;

    Decimals(char mark) {
        this.mark = mark;
        parser = new ConfigurableDoubleParser(new NumberFormatSymbols(
                String.valueOf(mark), "", List.of("e", "E"), "-", "+", List.of(), List.of(), "0123456789"));
    }

    /** The value, or NaN unless the text is a decimal within the range of a float. */
    double parse(char[] text, int from, int to) {
        try {
            double value = mayBeDecimal(text, from, to) ? parser.parseDouble(text, from, to - from) : Double.NaN;
            return Float.isFinite((float) value) ? value : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** The parser would throw for every word and date, which is slow, and would take the grade "1-" for a number. */
    private boolean mayBeDecimal(char[] text, int from, int to) {
        int digits = 0;
        int marks = 0;
        for (int at = from; at < to; at++) {
            char c = text[at];
            if (c >= '0' && c <= '9') {
                digits++;
            } else if (c == mark) {
                marks++;
            } else if (!isExponent(c) && !((c == '-' || c == '+') && (at == from || isExponent(text[at - 1])))) {
                return false;
            }
        }
        return digits > 0 && marks <= 1;
    }

    private static boolean isExponent(char c) {
        return c == 'e' || c == 'E';
    }
}
