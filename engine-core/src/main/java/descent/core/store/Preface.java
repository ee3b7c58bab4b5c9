package descent.core.store;

import descent.api.report.Chart;
import descent.api.report.Figure;
import descent.api.report.Grid;
import descent.api.report.HeatMap;
import descent.api.report.Section;
import java.util.List;
import java.util.stream.Stream;

/** A section as stored, with its figures sorted by kind. It is stored as JSON, so its names are part of the format. */
record Preface(
        String title,
        List<String> findings,
        List<Grid> grids,
        List<Chart> charts,
        List<HeatMap> maps,
        List<String> notes) {
    static Preface of(Section section) {
        return new Preface(
                section.title(),
                section.findings(),
                only(Grid.class, section),
                only(Chart.class, section),
                only(HeatMap.class, section),
                section.notes());
    }

    private static <T> List<T> only(Class<T> kind, Section section) {
        return section.figures().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    Section section() {
        return new Section(
                title,
                findings,
                Stream.of(grids, charts, maps).<Figure>flatMap(List::stream).toList(),
                notes);
    }
}
