/** The {@code digits} dataset: frames of spoken digits, scored by the words that a decoder finds in them. */
@org.jspecify.annotations.NullMarked
module descent.datasets.digits {
    requires static org.jspecify;
    requires transitive descent.api;
    requires java.desktop;

    exports descent.datasets.digits;

    provides descent.api.data.Dataset with
            descent.datasets.digits.Digits;
}
