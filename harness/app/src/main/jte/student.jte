@import dev.gauntlet.grade.report.StudentPage
@import dev.gauntlet.grade.report.ReportText
@import dev.gauntlet.diagnostic.SafeText
@param StudentPage page
!{var student = page.student();}
@template.page(title = student.label(), kind = "one", body = @`
<header>
@if(page.forInstructor())
<nav><a href="../index.html">Class results</a></nav>
@endif
<h1>${SafeText.line(student.label())} <small>${student.name().isEmpty() ? "" : SafeText.line(student.id())}</small></h1>
@if(page.sections().size() > 1 && student.total().isPresent())
<p>In all, <b>${ReportText.score(student.total().getAsDouble())}</b> of ${ReportText.score(student.maxTotal())}.</p>
@endif
</header>
<main>
@for(var section : page.sections())
<section>
@template.section(section = section, level = page.level(), forInstructor = page.forInstructor())
</section>
@endfor
</main>
`)
