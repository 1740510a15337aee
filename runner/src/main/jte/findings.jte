@import dev.umpire.report.digest.*
@import dev.umpire.report.html.HtmlReport
@param HtmlReport page
@param java.util.List<Cause> causes
@param dev.umpire.model.Layer layer
!{var rerun = causes.isEmpty() ? "" : page.commands().rerun(causes.getFirst().first(), layer);}
@for(var cause : causes)
!{var finding = cause.first(); var source = page.sources().around(finding, 2);}
<div class="finding" id="${page.anchor(finding)}" tabindex="-1">
<span class="tools"><button type="button" data-copy="${page.pasted(cause, rerun)}" aria-label="Copy this failure">Copy</button><a href="#${page.anchor(finding)}" aria-label="Link to this failure">Link</a></span>
<p class="message"><span class="kind">${Tally.spoken(finding.kind())}${finding.hook() == null ? "" : " in " + Text.line(finding.hook())}${cause.count() > 1 ? ", " + cause.count() + " times" : ""}</span>${Text.block(finding.message())}</p>
@if(finding.difference() != null)
<div class="code diff">
@for(var line : Diff.of(finding.difference(), 400))
<div class="${dev.umpire.model.Words.of(line.side())}">@for(var segment : line.segments())@if(segment.differs())<mark>${segment.text()}</mark>@else${segment.text()}@endif@endfor</div>
@endfor
</div>
@endif
@if(!page.place(finding).isEmpty())
<p class="place">${page.place(finding)}${page.savedSince(finding) ? " (saved since this run)" : ""}</p>
@endif
@if(!source.isEmpty())
<div class="code source">
@for(var line : source)
<div data-line="${line.number()}" class="${line.number() == finding.line() ? "here" : null}">${line.text()}</div>
@endfor
</div>
@endif
@if(!finding.detail().isBlank())
<pre tabindex="0">${Text.block(finding.detail())}</pre>
@endif
</div>
@endfor
@if(!rerun.isEmpty())
<p class="rerun"><span class="quiet">rerun</span><code class="command">${rerun}</code><span class="tools"><button type="button" data-copy="${rerun}" aria-label="Copy the rerun command">Copy</button></span></p>
@endif
