package descent.api.report;

/** A table or a chart, as plain data for a presenting reporter to draw. */
public sealed interface Figure permits Grid, Chart, HeatMap {
    /** What it shows. */
    String title();
}
