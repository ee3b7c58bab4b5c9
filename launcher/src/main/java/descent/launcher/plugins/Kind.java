package descent.launcher.plugins;

import descent.api.Extension;
import descent.api.Text;
import descent.api.data.Dataset;
import descent.api.model.Exporter;
import descent.api.report.Reporter;
import descent.api.rule.UpdateRule;
import java.util.Arrays;
import java.util.Optional;

/** The kinds of extension that a jar can provide. */
public enum Kind {
    DATASET(Dataset.class),
    RULE(UpdateRule.class),
    REPORTER(Reporter.class),
    EXPORTER(Exporter.class);

    private final Class<? extends Extension> type;

    Kind(Class<? extends Extension> type) {
        this.type = type;
    }

    public static Optional<Kind> of(Class<?> type) {
        return Arrays.stream(values()).filter(kind -> kind.type == type).findFirst();
    }

    public Class<? extends Extension> type() {
        return type;
    }

    @Override
    public String toString() {
        return Text.of(this);
    }
}
