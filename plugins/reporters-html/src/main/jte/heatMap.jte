@import descent.api.report.HeatMap
@param HeatMap map
<figure class="heat-map" data-x-label="${map.xLabel()}" data-y-label="${map.yLabel()}">
<figcaption>${map.title()}</figcaption>
<table>
<thead><tr><td></td>
@for(String column : map.columns())
  <th scope="col">${column}</th>
@endfor
</tr></thead>
<tbody>
@for(int row = 0; row < map.rows().size(); row++)
  <tr><th scope="row">${map.rows().get(row)}</th>
  @for(var entry : map.entries().get(row))
    <td data-value="${Page.number(entry)}">${entry.text()}</td>
  @endfor
  </tr>
@endfor
</tbody>
</table>
</figure>
