/** Reporters that find which rule is fastest, and how training time scales. */
@org.jspecify.annotations.NullMarked
module descent.reporters.statistics {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.reporters.statistics;

    provides descent.api.report.Reporter with
            descent.reporters.statistics.Speedup;
}
