package descent.api.report;

import java.util.List;

/**
 * A value for each pair of two settings.
 *
 * @param title what it shows, with the unit of its values
 * @param group as for {@link Chart#group()}
 * @param xLabel what the columns are
 * @param columns their names
 * @param yLabel what the rows are
 * @param rows their names
 * @param entries by row and then column; a number sets the colour, and the text is written in the square
 */
public record HeatMap(
        String title,
        String group,
        String xLabel,
        List<String> columns,
        String yLabel,
        List<String> rows,
        List<List<Grid.Entry>> entries)
        implements Figure {}
