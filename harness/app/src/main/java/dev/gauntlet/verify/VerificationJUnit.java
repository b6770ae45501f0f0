package dev.gauntlet.verify;

import dev.gauntlet.report.JUnitCase;
import dev.gauntlet.report.JUnitCase.Status;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.util.ArrayList;
import java.util.List;

/** A verification as JUnit cases: one for each solution, and one for each other error. */
public final class VerificationJUnit {
  private VerificationJUnit() {}

  public static List<JUnitCase> cases(List<Verification> verifications) {
    return verifications.stream().flatMap(one -> cases(one).stream()).toList();
  }

  private static List<JUnitCase> cases(Verification verification) {
    List<String> suite = List.of(verification.id());
    List<JUnitCase> cases = new ArrayList<>();
    for (Finding finding : verification.findings()) {
      boolean told = finding.kind() == Finding.Kind.WRONG_VERDICT;
      if (finding.severity() != Finding.Severity.WARNING && !told) {
        Status status =
            finding.severity() == Finding.Severity.FAULT ? Status.ERROR : Status.FAILURE;
        String kind = finding.kind().id();
        cases.add(new JUnitCase(suite, kind, status, kind, finding.render(), 0));
      }
    }
    if (cases.isEmpty()) {
      cases.add(new JUnitCase(suite, "problem", Status.PASSED, "", "", 0));
    }
    for (JudgedSolution judged : verification.solutions()) {
      Result result = judged.result();
      String detail =
          "expected "
              + judged.solution().label().expectation()
              + ", but got "
              + judged.offence().map(JUnitCase::explain).orElse(JUnitCase.explain(result));
      cases.add(
          JUnitCase.ofSolution(
              verification.id(),
              judged.solution().name(),
              result.verdict(),
              result,
              judged.ok(),
              detail));
    }
    return cases;
  }
}
