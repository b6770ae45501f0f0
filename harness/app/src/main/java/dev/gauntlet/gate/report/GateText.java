package dev.gauntlet.gate.report;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.gate.GateResult;
import dev.gauntlet.gate.judge.ProblemChange;
import dev.gauntlet.gate.judge.SolutionResult;
import dev.gauntlet.report.Explanation;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.report.Terminal;
import dev.gauntlet.verify.report.VerificationText;
import java.util.List;

/**
 * Prints the gate's result: a line for each solution, the reasons for failures, and a conclusion.
 */
public record GateText(Terminal terminal) {
  private static final int MAX_SKIPPED = 20;

  public void print(GateResult result) {
    for (SolutionResult one : result.solutions()) {
      String mark = one.ok() ? terminal.green("ok    ") : terminal.red("FAILED");
      String name = one.ok() ? one.solution().path() : one.place().toString();
      Explanation explanation = one.fullExplanation();
      terminal.println(mark + " " + SafeText.line(name + ": " + explanation.headline()));
      SafeText.lines(explanation.details()).lines().forEach(l -> terminal.println("       " + l));
    }
    for (ProblemChange problem : result.problems()) {
      problem.toFinding().print(terminal);
      problem.verification().ifPresent(new VerificationText(terminal, false)::print);
    }
    List<Finding> skipped = result.skipped();
    skipped.stream().limit(MAX_SKIPPED).forEach(finding -> finding.print(terminal));
    if (skipped.size() > MAX_SKIPPED) {
      terminal.println((skipped.size() - MAX_SKIPPED) + " more were skipped; --json lists all.");
    }
    result.findings().stream()
        .filter(finding -> finding.severity() != Severity.SKIPPED)
        .forEach(finding -> finding.print(terminal));
    String conclusion = SafeText.line(result.conclusion());
    terminal.println(
        result.worst().fails() ? terminal.red(conclusion) : terminal.green(conclusion));
  }
}
