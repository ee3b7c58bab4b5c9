@import descent.api.report.Section
@param int index
@param Section section
!{Gallery gallery = Gallery.of(section);}
<section id="section-${index}">
<h2>${section.title()}</h2>
@template.figures(gallery.lead())
@if(!gallery.always().isEmpty())
  <div class="figures">
  @template.figures(gallery.always())
  </div>
@endif
@if(gallery.groups().size() > 1)
  <label class="picker">Show
  <select>
  @for(String name : gallery.groups().keySet())
    <option>${name}</option>
  @endfor
  </select>
  </label>
@endif
@for(var group : gallery.groups().values())
  <div class="figures group" hidden>
  @template.figures(group)
  </div>
@endfor
@if(!section.notes().isEmpty())
  <ul class="notes">
  @for(String note : section.notes())
    <li>${note}</li>
  @endfor
  </ul>
@endif
@template.figures(gallery.details())
</section>
