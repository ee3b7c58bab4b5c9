@import descent.api.report.Section
@import descent.api.report.Study
@import java.util.List
@param Study study
@param List<Section> sections
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${study.name()} · Descent</title>
<style>$unsafe{Page.resource("page.css")}</style>
</head>
<body>
<header>
  <p class="eyebrow">Descent report</p>
  <h1>${study.name()}</h1>
  <p class="size">${Page.size(study)}</p>
</header>
<main>
@if(sections.stream().anyMatch(section -> !section.findings().isEmpty()))
  <section id="findings">
    <h2>Findings</h2>
    <dl>
    @for(int index = 0; index < sections.size(); index++)
      @if(!sections.get(index).findings().isEmpty())
        <dt><a href="#section-${index}">${sections.get(index).title()}</a></dt>
        <dd>
        @for(String finding : sections.get(index).findings())
          <p>${finding}</p>
        @endfor
        </dd>
      @endif
    @endfor
    </dl>
  </section>
@endif
  <nav aria-label="Contents">
  @for(int index = 0; index < sections.size(); index++)
    <a href="#section-${index}">${sections.get(index).title()}</a>
  @endfor
    <a href="#provenance">Provenance</a>
  </nav>
  <noscript><p>The charts need JavaScript. The findings and tables do not.</p></noscript>
@for(int index = 0; index < sections.size(); index++)
  @template.section(index, sections.get(index))
@endfor
  <section id="provenance">
    <h2>Provenance</h2>
    <dl>
    @for(var entry : study.provenance().entrySet())
      <dt>${entry.getKey()}</dt><dd>${entry.getValue()}</dd>
    @endfor
    </dl>
  @if(!study.manifest().isEmpty())
    <h3>Manifest</h3>
    <p class="hint">To repeat the study, save this as a file and give it to <code>descent run</code>.</p>
    <pre>${study.manifest()}</pre>
  @endif
  </section>
</main>
@for(String rule : Page.rules(study))
  <chart-rule hidden>${rule}</chart-rule>
@endfor
<script>$unsafe{Page.resource("echarts/echarts.min.js")}</script>
<script>$unsafe{Page.resource("charts.js")}</script>
<script>$unsafe{Page.resource("page.js")}</script>
</body>
</html>
