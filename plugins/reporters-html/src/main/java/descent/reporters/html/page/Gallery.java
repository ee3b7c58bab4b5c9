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
 * The figures of a section, in the order of the page. Further tables come last, so that they do not bury the charts.
 *
 * @param lead the first table, if there is one
 * @param always the charts that belong to no group
 * @param groups the other charts by group, of which the reader sees one at a time
 * @param details the other tables
 */
record Gallery(List<Figure> lead, List<Figure> always, Map<String, List<Figure>> groups, List<Figure> details) {
    static Gallery of(Section section) {
        List<Figure> lead = new ArrayList<>();
        List<Figure> details = new ArrayList<>();
        Map<String, List<Figure>> groups = new LinkedHashMap<>();
        for (Figure figure : section.figures()) {
            if (figure instanceof Chart chart) {
                groups.computeIfAbsent(chart.group(), name -> new ArrayList<>()).add(chart);
            } else if (figure instanceof HeatMap map) {
                groups.computeIfAbsent(map.group(), name -> new ArrayList<>()).add(map);
            } else {
                (lead.isEmpty() ? lead : details).add(figure);
            }
        }
        return new Gallery(lead, Objects.requireNonNullElse(groups.remove(""), List.of()), groups, details);
    }
}
