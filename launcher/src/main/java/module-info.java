/** The command line: reads manifests, loads plugins, and writes what the engine finds. */
@org.jspecify.annotations.NullMarked
module descent.launcher {
    requires static org.jspecify;
    requires descent.core;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.compiler;
    requires org.apache.commons.statistics.distribution;
    requires org.pf4j;
    requires tools.jackson.databind;

    exports descent.launcher.manifest to
            descent.core;

    opens descent.launcher to
            info.picocli;
    opens descent.launcher.commands to
            info.picocli;

    uses descent.api.data.Dataset;
    uses descent.api.model.Exporter;
    uses descent.api.report.Reporter;
    uses descent.api.rule.UpdateRule;
}
