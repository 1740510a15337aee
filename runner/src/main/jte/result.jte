@import dev.umpire.model.Layer
@import dev.umpire.report.html.HtmlReport
@param HtmlReport page
@param HtmlReport.Row row
@param Layer layer
!{var status = row.result().status().toString();}
@if(row.causes().isEmpty() && row.files().isEmpty())
<div class="case" data-status="${status}">@template.row(row = row)</div>
@else
<details class="case" data-status="${status}" open="${row.causes().isEmpty() || page.opensNext()}">
<summary>@template.row(row = row)</summary>
@template.findings(page = page, causes = row.causes(), layer = layer)
@template.files(page = page, files = row.files())
</details>
@endif
