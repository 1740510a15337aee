@import dev.umpire.model.*
@import dev.umpire.report.coverage.*
@import dev.umpire.report.digest.*
@import dev.umpire.report.html.*
@param Coverage coverage
@param SourcePages sources
<details class="panel" id="coverage" open>
  <summary><h2>Coverage</h2><span class="quiet">${CoverageTable.sentence(coverage)}</span></summary>
  @for(var path : coverage.unmeasured())
    <p class="note">${Text.name(path)} is without coverage, for not compiling.</p>
  @endfor
  @for(var page : sources.pages())
    !{var lines = page.file().share(FileCoverage.Kind.LINE);}
    <details class="covered">
      <summary><meter max="${lines.all()}" value="${lines.ran()}"></meter><span class="name">${Text.name(page.file().path())}</span><span class="quiet">${CoverageTable.sentence(new Coverage(java.util.List.of(page.file()), java.util.List.of()))}</span></summary>
      @if(page.lines().isEmpty())
        <p class="quiet">Its source is not shown, as it has changed since the run or the report is full. Not run: ${page.file().linesNotRun(_ -> true)}</p>
      @endif
      <ol>@for(var line : page.lines())@if(line.state().isEmpty())<li>${Text.block(line.text())}</li>@else<li class="${line.state()}" title="${line.remark()}" data-by="${line.ranBy()}" tabindex="0">${Text.block(line.text())}</li>@endif@endfor</ol>
    </details>
  @endfor
  <ul id="covering" hidden>@for(var id : sources.cases())<li>${Text.name(id)}</li>@endfor</ul>
</details>
