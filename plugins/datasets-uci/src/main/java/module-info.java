/** The 26 UCI tasks of Wilson and Martinez (2003). */
@org.jspecify.annotations.NullMarked
module descent.datasets.uci {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.datasets.uci;

    provides descent.api.data.Dataset with
            descent.datasets.uci.Uci;
}
