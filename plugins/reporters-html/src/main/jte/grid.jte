@import descent.api.Text
@import descent.api.report.Grid
@import java.util.stream.IntStream
@param Grid grid
!{int rows = Math.min(grid.rows().size(), Page.MOST_ROWS);}
!{var kinds = IntStream.range(0, grid.headings().size()).mapToObj(column -> grid.numeric(column) ? "number" : null).toList();}
<figure class="grid">
<figcaption>${grid.title()}</figcaption>
<div class="${rows > Page.TALL_TABLE ? "scroll tall" : "scroll"}">
<table>
<thead><tr>
@for(int column = 0; column < kinds.size(); column++)
  <th scope="col" class="${kinds.get(column)}"><button type="button">${grid.headings().get(column).label()}</button></th>
@endfor
</tr></thead>
<tbody>
@for(var row : grid.rows().subList(0, rows))
  <tr>
  @for(int column = 0; column < kinds.size(); column++)
    <td class="${kinds.get(column)}" data-value="${Page.number(row.get(column))}">${row.get(column).text()}</td>
  @endfor
  </tr>
@endfor
</tbody>
</table>
</div>
@if(rows < grid.rows().size())
  <p class="hint">The first ${Text.count(rows)} of ${Text.count(grid.rows().size())} rows.</p>
@endif
@if(grid.file() != null)
  <p class="hint">Also beside this report as ${grid.file()}.csv, and as Markdown and LaTeX.</p>
@endif
</figure>
