@import dev.gauntlet.grade.report.Words
@param String verdict
<span class="badge ${verdict}" title="${Words.meaning(verdict)}">${verdict}</span>
