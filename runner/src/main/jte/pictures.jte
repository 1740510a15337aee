@import dev.umpire.model.*
@import dev.umpire.report.html.Embedded
@param java.util.List<Evidence.Attachment> files
!{var count = files.stream().filter(Embedded::isPicture).count();}
@if(count > 0)
<span class="pictures">${Words.count(count, "picture")}</span>
@endif
