package descent.reporters.diagnostics;

/** Arithmetic on points and directions in weight space. */
final class Vectors {
    private Vectors() {}

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    static double length(double[] a) {
        return Math.sqrt(dot(a, a));
    }

    /** Adds {@code factor} times {@code addend} to {@code sum}, in place. */
    static void add(double[] sum, double factor, double[] addend) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * addend[i];
        }
    }

    static double[] times(double factor, double[] a) {
        double[] product = new double[a.length];
        add(product, factor, a);
        return product;
    }

    static double[] minus(double[] a, double[] b) {
        double[] difference = a.clone();
        add(difference, -1, b);
        return difference;
    }

    /** Takes from {@code a}, in place, its part along {@code direction}; returns that part as a multiple of it. */
    static double remove(double[] a, double[] direction) {
        double squared = dot(direction, direction);
        double multiple = squared == 0 ? 0 : dot(a, direction) / squared;
        add(a, -multiple, direction);
        return multiple;
    }
}
