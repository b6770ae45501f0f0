@import dev.gauntlet.grade.report.StudentPage
@import dev.gauntlet.grade.report.ReportText
@import dev.gauntlet.grade.result.FeedbackLevel
@import dev.gauntlet.diagnostic.SafeText
@param StudentPage.Section section
@param FeedbackLevel level
@param boolean forInstructor
!{var grade = section.grade(); var failure = section.firstFailure(level).orElse(null);}
<h2>${SafeText.line(section.problem().name())} <small>${SafeText.line(section.problem().id())}</small></h2>
<dl class="figures">
<div><dt>Score</dt><dd>${ReportText.score(grade.score())} <small>of ${ReportText.score(grade.maxScore())}</small></dd></div>
@if(level.shows(FeedbackLevel.VERDICTS))
<div><dt>Verdict</dt><dd>@template.badge(verdict = grade.verdict()) <small>${grade.verdict().meaning()}${grade.borderline() ? ", near the time limit" : ""}</small></dd></div>
@for(var group : grade.groups())
@if(group.maxScore() > 0)
<div><dt>${SafeText.line(group.name())}</dt><dd>${ReportText.score(group.score())} <small>of ${ReportText.score(group.maxScore())}</small></dd></div>
@endif
@endfor
@endif
</dl>
@if(grade.judgeFailed() && !forInstructor)
<p class="card notice">The judge failed, through no fault of this submission. There is no score yet.</p>
@elseif(!grade.note().isEmpty())
<p class="card notice">${SafeText.line(grade.note())}</p>
@endif
@if(!grade.compilerMessage().isEmpty())
<div class="card">@template.text(title = "The compiler's message", text = grade.compilerMessage())</div>
@endif
@if(section.counterexample() != null && section.counterexample().shownAt(level))
@template.counterexample(found = section.counterexample(), named = level == FeedbackLevel.EVERYTHING)
@endif
@if(failure != null)
<div class="card failure">
<h3>${failure.difference() == null ? "First failure" : "First difference"} <small>${SafeText.line(failure.name())}</small></h3>
@if(failure.difference() == null)
@template.text(title = failure.verdict().meaning(), text = failure.message())
@else
<p>${SafeText.line(failure.message())}</p>
<div class="texts">
@template.text(title = "Expected", text = failure.difference().expected())
@template.text(title = "Printed", text = failure.difference().actual())
</div>
@endif
</div>
@endif
@if(level.shows(FeedbackLevel.VERDICTS) && !grade.tests().isEmpty())
@template.tests(section = section, level = level)
@endif
@for(var file : section.source().entrySet())
<div class="card">
<h3>${SafeText.line(file.getKey())}</h3>
<pre class="code" tabindex="0">@for(String line : SafeText.lines(file.getValue()).split("\n"))<span>${line}${"\n"}</span>@endfor</pre>
</div>
@endfor
