@import descent.api.report.Chart
@import descent.api.report.Figure
@import descent.api.report.Grid
@import descent.api.report.HeatMap
@import java.util.List
@param List<Figure> figures
@for(Figure figure : figures)
  @if(figure instanceof Grid grid)
    @template.grid(grid.shown())
  @elseif(figure instanceof Chart chart)
    @template.chart(chart)
  @elseif(figure instanceof HeatMap map)
    @template.heatMap(map)
  @endif
@endfor
