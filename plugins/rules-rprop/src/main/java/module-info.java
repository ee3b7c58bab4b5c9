/** Resilient backpropagation, and the worked example of the plugin guide. */
@org.jspecify.annotations.NullMarked
module descent.rules.rprop {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.rules.rprop;

    provides descent.api.rule.UpdateRule with
            descent.rules.rprop.Rprop;
}
