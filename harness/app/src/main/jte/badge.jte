@import dev.gauntlet.grade.report.ReportText
@param String verdict
<span class="badge ${verdict}" title="${ReportText.meaning(verdict)}">${verdict}</span>
