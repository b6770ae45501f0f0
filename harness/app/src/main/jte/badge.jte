@import dev.gauntlet.grade.result.GradeVerdict
@param GradeVerdict verdict
<span class="badge ${verdict}" title="${verdict.meaning()}">${verdict}</span>
