@import dev.gauntlet.grade.report.StudentPage
@import dev.gauntlet.grade.report.ReportText
@import dev.gauntlet.grade.result.FeedbackLevel
@import dev.gauntlet.grade.result.GradeVerdict
@import dev.gauntlet.diagnostic.SafeText
@param StudentPage.Section section
@param FeedbackLevel level
!{var problem = section.problem(); var tests = section.grade().tests();}
<div class="card">
<h3>Tests <small>${tests.stream().filter(test -> test.verdict() == GradeVerdict.AC).count()} of ${tests.size()} passed</small></h3>
<div class="scroll" tabindex="0" role="region" aria-label="Tests">
<table class="list tests">
<thead><tr>
<th scope="col">Test</th><th scope="col">Group</th><th scope="col">Verdict</th>
<th scope="col" class="tight">Time, of ${problem.timeLimitMs()} ms</th>
<th scope="col" class="tight">Memory, of ${ReportText.megabytes(problem.memoryLimitKb())}</th>
<th scope="col">Message</th>
</tr></thead>
<tbody>
@for(int i = 0; i < tests.size(); i++)
!{var test = tests.get(i);}
<tr>
<th scope="row">${SafeText.line(level.nameOf(section.grade(), i))}</th>
<td class="tight soft">${SafeText.line(test.group())}</td>
<td>@template.badge(verdict = test.verdict())</td>
@if(test.verdict() == GradeVerdict.SKIPPED)
<td colspan="3" class="soft">${test.message()}</td>
@elseif(level.showsDetailsOf(test))
<td class="tight">@template.meter(value = test.cpuMs(), limit = problem.timeLimitMs())${test.batch() ? "≤ " : ""}${test.cpuMs()} ms</td>
<td class="tight">@template.meter(value = test.memoryKb(), limit = problem.memoryLimitKb())${test.batch() ? "≤ " : ""}${ReportText.megabytes(test.memoryKb())}</td>
<td class="message">${SafeText.lines(SafeText.clip(test.message(), 300))}</td>
@else
<td colspan="3" class="soft">hidden</td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
@if(tests.stream().anyMatch(test -> test.batch() && level.showsDetailsOf(test)))
<p><small>≤ marks small tests that shared one process. The figure is for all of them together.</small></p>
@endif
@for(var test : section.grade().failures().stream().filter(level::showsDetailsOf).limit(5).toList())
!{var data = section.data().get(test.name());}
@if(data != null)
<details>
<summary>The data of ${SafeText.line(test.name())}</summary>
<div class="texts">
@template.text(title = "Input", text = data.input())
@template.text(title = "Expected", text = data.answer())
</div>
</details>
@endif
@endfor
</div>
