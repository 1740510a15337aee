@import dev.umpire.model.Progress
@import dev.umpire.report.digest.Text
@import dev.umpire.report.html.Timeline
@param java.util.List<Progress.Span> spans
@template.timeline(timeline = Timeline.ofSpans(spans))
<%-- A step that fails at once has too short a bar to carry its name. --%>
@for(var span : spans.stream().filter(Progress.Span::failed).toList())
<p class="step failed">Failed step: ${Text.line(span.track())}, ${Text.line(span.title())}</p>
@endfor
