/** Random parity patterns. */
@org.jspecify.annotations.NullMarked
module descent.datasets.parity {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.datasets.parity;

    provides descent.api.data.Dataset with
            descent.datasets.parity.Parity;
}
