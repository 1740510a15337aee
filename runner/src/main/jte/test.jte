@import dev.umpire.model.*
@import dev.umpire.report.digest.*
@import dev.umpire.report.html.*
@param HtmlReport page
@param HtmlReport.Section section
!{var test = section.test(); var evidence = test.evidence();}
<details class="test" id="test-${section.index()}" data-status="${test.status().toString()}" data-layer="${test.layer().toString()}" data-seconds="${test.seconds()}" open="${test.status() == Status.FAILED && page.opensNext()}">
<summary><span class="mark ${test.status().toString()}">${Tally.spoken(test.status())}</span><b class="name">${Text.name(test.id())}</b>@template.pictures(files = evidence.attachments())<span class="quiet">${test.layer().toString()} · ${test.cases().isEmpty() ? "" : Tally.cases(test.cases()) + " · "}${Words.seconds(test.seconds())}</span></summary>
@template.findings(page = page, causes = section.causes(), layer = test.layer())
@for(var row : section.unfolded())
@template.result(page = page, row = row, layer = test.layer())
@endfor
@if(!evidence.spans().isEmpty())
@template.steps(spans = evidence.spans())
@endif
@template.files(page = page, files = section.files())
@for(var note : evidence.notes())
<p class="note">${Text.block(note)}</p>
@endfor
@if(!HtmlReport.why(test.reason()).isEmpty())
<p class="quiet why">${HtmlReport.why(test.reason())}</p>
@endif
@if(!evidence.realTimeCause().isEmpty())
<p class="quiet">Kept real time: ${Text.line(evidence.realTimeCause())}</p>
@endif
@if(!test.accepted().isEmpty())
<p class="quiet">Accepted: ${Tally.kinds(test.accepted())}</p>
@endif
@if(!evidence.output().isBlank())
<details class="output"><summary>Output</summary><pre tabindex="0">${Text.block(evidence.output())}</pre></details>
@endif
!{var folded = section.folded();}
@if(!folded.isEmpty())
<details class="rest"><summary class="quiet">${Tally.cases(folded.stream().map(HtmlReport.Row::result).toList())}</summary>
@for(var row : folded)
@template.result(page = page, row = row, layer = test.layer())
@endfor
</details>
@endif
</details>
