@import dev.umpire.model.Words
@import dev.umpire.report.digest.*
@import dev.umpire.report.html.HtmlReport
@param HtmlReport.Row row
!{var result = row.result();}
<span class="mark ${result.status().toString()}">${Tally.spoken(result.status())}</span><span class="name">${row.name()}</span>@template.pictures(files = row.files())<span class="quiet">${result.note().isEmpty() ? "" : Text.line(result.note()) + " · "}${Words.seconds(result.seconds())}</span>
