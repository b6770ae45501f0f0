package dev.gauntlet.gate;

import static dev.gauntlet.report.TextFormat.count;

import dev.gauntlet.gate.git.Revisions;
import dev.gauntlet.gate.judge.CompileResult;
import dev.gauntlet.gate.judge.ProblemChange;
import dev.gauntlet.gate.judge.SolutionResult;
import dev.gauntlet.gate.select.NoProblemPolicy;
import dev.gauntlet.problem.LibraryOrigin;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything that the gate found.
 *
 * @param compiled the sources that were compiled but not judged
 * @param findings the gate's own; see also {@link #allFindings}
 * @param libraries where each problem that is a library's came from, by its id
 * @param members present if the whole tree was judged
 */
public record GateResult(
    Revisions revisions,
    List<SolutionResult> solutions,
    List<ProblemChange> problems,
    List<CompileResult> compiled,
    List<Finding> findings,
    Map<String, LibraryOrigin> libraries,
    NoProblemPolicy noProblem,
    Optional<MemberTable> members) {
  public GateResult {
    solutions = List.copyOf(solutions);
    problems = List.copyOf(problems);
    compiled = List.copyOf(compiled);
    findings = List.copyOf(findings);
    libraries = Map.copyOf(libraries);
  }

  public Severity worst() {
    Stream<Severity> ofSolutions =
        failures().stream()
            .map(one -> one.verdict() == Verdict.JE ? Severity.JUDGE_ERROR : Severity.ERROR);
    return Severity.max(Stream.concat(ofSolutions, allFindings().stream().map(Finding::severity)));
  }

  public List<SolutionResult> failures() {
    return solutions.stream().filter(solution -> !solution.ok()).toList();
  }

  public List<CompileResult> compiledWithoutError() {
    return compiled.stream().filter(CompileResult::ok).toList();
  }

  public List<Finding> skipped() {
    return findings.stream().filter(finding -> finding.severity() == Severity.SKIPPED).toList();
  }

  public List<Verification> verifications() {
    return problems.stream().flatMap(problem -> problem.verification().stream()).toList();
  }

  /**
   * Returns the gate's findings, one for each changed problem, and those of their verifications.
   */
  public List<Finding> allFindings() {
    List<Finding> all = new ArrayList<>(findings);
    problems.forEach(problem -> all.add(problem.toFinding()));
    for (Verification verification : verifications()) {
      for (Finding finding : verification.findings()) {
        // BROKEN would blame the base, but it is the pull request that breaks this problem.
        boolean broken = finding.severity() == Severity.BROKEN;
        all.add(
            broken ? new Finding(finding.kind(), Severity.ERROR, finding.diagnostic()) : finding);
      }
    }
    return all;
  }

  /** Sums up the result in one sentence. */
  public String conclusion() {
    int failed = failures().size();
    int skipped = skipped().size();
    long errors = allFindings().stream().filter(Finding::fails).count();
    int onlyCompiled = compiledWithoutError().size();
    if (solutions.isEmpty() && problems.isEmpty() && errors == 0 && onlyCompiled == 0) {
      String none =
          members.isPresent() ? "there is no solution" : "no solution or problem has changed";
      return "Nothing to judge: "
          + (skipped == 0 ? none : count(skipped, "file") + " skipped")
          + (members.isPresent() ? "." : " since " + revisions.baseName() + ".");
    }
    return (worst().fails() ? "Failed: " : "Passed: ")
        + count(solutions.size(), "solution")
        + " judged"
        + (failed > 0 ? ", " + failed + " failed" : "")
        + (onlyCompiled > 0 ? ", " + onlyCompiled + " only compiled" : "")
        + (skipped > 0 ? ", " + skipped + " skipped" : "")
        + (problems.isEmpty() ? "" : ", " + count(problems.size(), "problem") + " changed")
        + (errors > 0 ? ", " + count(errors, "error") : "")
        + ".";
  }
}
