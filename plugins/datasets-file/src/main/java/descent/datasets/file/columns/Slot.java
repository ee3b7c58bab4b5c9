package descent.datasets.file.columns;

import descent.api.data.Column;
import descent.api.model.Feature;
import descent.datasets.file.rows.Field;
import descent.datasets.file.rows.Notation;
import descent.datasets.file.rows.Row;
import descent.datasets.file.rows.Spellings;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one of a model's columns for the current piece of a file. The model has fixed its type. */
public sealed interface Slot {
    static Slot of(Feature feature, Field field, Notation notation) {
        return feature instanceof Feature.Nominal nominal
                ? new Categories(nominal.name(), nominal.categories(), field, notation)
                : new Numbers(feature.name(), field, notation);
    }

    void add(Row row);

    /** The cells added since the last call. */
    Column take();

    final class Numbers implements Slot {
        private final String name;
        private final Field field;
        private final Notation notation;
        private NumberCells cells;

        Numbers(String name, Field field, Notation notation) {
            this.name = name;
            this.field = field;
            this.notation = notation;
            cells = new NumberCells(field, notation);
        }

        @Override
        public void add(Row row) {
            cells.add(row);
            cells.tally().requireNumbers(field);
        }

        @Override
        public Column take() {
            Column.Numeric read = cells.column();
            cells = new NumberCells(field, notation);
            return new Column.Numeric(name, read.values(), read.origin());
        }
    }

    final class Categories implements Slot {
        private final String name;
        private final Field field;
        private final Spellings known;
        private final List<@Nullable String> cells = new ArrayList<>();

        public Categories(String name, List<String> categories, Field field, Notation notation) {
            this.name = name;
            this.field = field;
            known = new Spellings(categories, notation);
        }

        @Override
        public void add(Row row) {
            String text = row.text(field.index());
            boolean missing = Notation.isMissing(text)
                    && !known.knows(text)
                    && !field.categories().contains(text);
            cells.add(missing ? null : known.of(Normalizer.normalize(text, Normalizer.Form.NFC)));
        }

        @Override
        public Column.Nominal take() {
            Column.Nominal column = Column.Nominal.of(name, cells);
            cells.clear();
            return column;
        }
    }
}
