/** The {@code console} reporter. */
@org.jspecify.annotations.NullMarked
module descent.reporters.console {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.reporters.console;

    provides descent.api.report.Reporter with
            descent.reporters.console.Console;
}
