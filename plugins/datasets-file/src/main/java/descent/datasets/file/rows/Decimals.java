package descent.datasets.file.rows;

import java.util.stream.IntStream;

/**
 * Parses plain decimals in place. The JDK's parser would need a String for each cell and an exception for each word,
 * knows no decimal comma, and takes "5d" and "1f" for numbers.
 */
final class Decimals {
    /** Digits beyond these cannot change a float. */
    private static final long FULL = 100_000_000_000_000_000L;

    private static final int HUGE_EXPONENT = 100_000_000;
    private static final double[] POWERS = IntStream.range(0, 64)
            .mapToDouble(n -> Double.parseDouble("1e" + n))
            .toArray();

    private Decimals() {}

    /**
     * The value, or NaN unless the text is a decimal within the range of a float. It is the nearest double for up to 15
     * digits and powers of ten to ±22, and otherwise a few ulps from it: far less than the rounding to float.
     */
    static double parse(char[] text, int from, int to, char mark) {
        int at = afterSign(text, from, to);
        int first = at;
        long digits = 0;
        int exponent = 0;
        for (; at < to && isDigit(text[at]); at++) {
            if (digits < FULL) {
                digits = 10 * digits + (text[at] - '0');
            } else {
                exponent++;
            }
        }
        if (at < to && text[at] == mark) {
            first++;
            for (at++; at < to && isDigit(text[at]); at++) {
                if (digits < FULL) {
                    digits = 10 * digits + (text[at] - '0');
                    exponent--;
                }
            }
        }
        if (at == first) {
            return Double.NaN;
        }
        double value = at == to ? scale(digits, exponent) : withExponent(digits, exponent, text, at, to);
        return value < Float.MAX_VALUE * (1 + 0x1p-25) ? (text[from] == '-' ? -value : value) : Double.NaN;
    }

    private static double withExponent(long digits, int shift, char[] text, int from, int to) {
        int at = afterSign(text, from + 1, to);
        if ((text[from] != 'e' && text[from] != 'E') || at == to) {
            return Double.NaN;
        }
        int exponent = 0;
        for (; at < to; at++) {
            if (!isDigit(text[at])) {
                return Double.NaN;
            }
            exponent = Math.min(10 * exponent + (text[at] - '0'), HUGE_EXPONENT);
        }
        return digits == 0 ? 0 : scale(digits, shift + (text[from + 1] == '-' ? -exponent : exponent));
    }

    private static double scale(long digits, int exponent) {
        int size = Math.abs(exponent);
        double power = size < POWERS.length ? POWERS[size] : StrictMath.pow(10, size);
        return exponent < 0 ? digits / power : digits * power;
    }

    private static int afterSign(char[] text, int at, int to) {
        return at < to && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
