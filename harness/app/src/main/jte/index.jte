@import dev.gauntlet.report.TextFormat
@import dev.gauntlet.grade.report.ReportAssets
@import dev.gauntlet.grade.report.ProblemOverview
@import dev.gauntlet.grade.report.ReportText
@import dev.gauntlet.grade.result.ClassResults
@import dev.gauntlet.diagnostic.SafeText
@param ClassResults results
@template.page(title = "Class results", kind = "all", body = @`
<header>
<h1>Class results <small>${TextFormat.count(results.students().size(), "student")}</small></h1>
<nav aria-label="Problems and files">
@if(results.problems().size() > 1)
@for(int i = 0; i < results.problems().size(); i++)
<a href="#problem-${i}">${SafeText.line(results.problems().get(i).name())}</a>
@endfor
@endif
<a href="grades.csv">grades.csv</a> <a href="results.json">results.json</a>
</nav>
</header>
<main>
@if(!results.warnings().isEmpty())
<aside class="card notice" aria-label="Warnings">
<ul>
@for(String warning : results.warnings())
<li>${SafeText.line(warning)}</li>
@endfor
</ul>
</aside>
@endif
@for(int i = 0; i < results.problems().size(); i++)
<section class="problem" id="problem-${i}">
@template.overview(view = new ProblemOverview(results, i))
</section>
@endfor
</main>
$unsafe{ReportAssets.SCRIPT}
`)
