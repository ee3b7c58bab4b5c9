import descent.rules.classic.Adam;
import descent.rules.classic.Batch;
import descent.rules.classic.Hybrid;
import descent.rules.classic.MiniBatch;
import descent.rules.classic.Momentum;
import descent.rules.classic.Online;
import descent.rules.classic.Rmsa;

/** On-line, batch and mini-batch training, and the rules that build on them. */
@org.jspecify.annotations.NullMarked
module descent.rules.classic {
    requires static org.jspecify;
    requires transitive descent.api;

    exports descent.rules.classic;

    provides descent.api.rule.UpdateRule with
            Online,
            Batch,
            MiniBatch,
            Momentum,
            Rmsa,
            Hybrid,
            Adam;
}
