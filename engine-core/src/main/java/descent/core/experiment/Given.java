package descent.core.experiment;

import descent.api.Plugin;
import descent.api.data.Data;
import descent.api.data.DataContext;
import descent.api.data.Dataset;

/** Data that is already in memory. It has no settings: its digest identifies it. */
@Plugin(id = "given", about = "Data that a program supplied.")
final class Given implements Dataset {
    private final Data data;

    Given(Data data) {
        this.data = data;
    }

    @Override
    public Data load(DataContext context) {
        return data;
    }
}
