package descent.reporters.html.page;

import descent.api.report.Chart;
import descent.api.report.Figure;
import descent.api.report.HeatMap;
import descent.api.report.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The figures of a section, arranged for the page.
 *
 * @param always those that belong to no group
 * @param groups the others by group, of which the reader sees one at a time
 */
record Gallery(List<Figure> always, Map<String, List<Figure>> groups) {
    static Gallery of(Section section) {
        Map<String, List<Figure>> groups = new LinkedHashMap<>();
        for (Figure figure : section.figures()) {
            groups.computeIfAbsent(group(figure), name -> new ArrayList<>()).add(figure);
        }
        return new Gallery(Objects.requireNonNullElse(groups.remove(""), List.of()), groups);
    }

    private static String group(Figure figure) {
        if (figure instanceof Chart chart) {
            return chart.group();
        }
        return figure instanceof HeatMap map ? map.group() : "";
    }
}
