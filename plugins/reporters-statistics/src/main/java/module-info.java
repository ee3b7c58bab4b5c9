/** Reporters that find which rule is fastest, and how training time scales. */
@org.jspecify.annotations.NullMarked
module descent.reporters.statistics {
    requires static org.jspecify;
    requires transitive descent.api;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.inference;

    exports descent.reporters.statistics;

    provides descent.api.report.Reporter with
            descent.reporters.statistics.BatchSize,
            descent.reporters.statistics.Scaling,
            descent.reporters.statistics.Speedup;
}
