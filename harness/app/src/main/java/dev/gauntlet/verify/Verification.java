package dev.gauntlet.verify;

import static dev.gauntlet.report.FindingKind.NOT_JUDGED;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.verify.check.TimeMargins;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The result of verifying one problem.
 *
 * @param problem empty if its folder could not be loaded
 * @param solutions judged on the tests that could be built; empty if no test could be built
 * @param mutants empty if none were asked for, or none could be made
 */
public record Verification(
    String id,
    Optional<Problem> problem,
    List<Finding> findings,
    Optional<JudgedSolution> reference,
    List<JudgedSolution> solutions,
    Optional<TimeMargins> time,
    Optional<List<MutantResult>> mutants) {
  public Verification {
    // Many checks can hit the same bug in a generator or the reference. It is reported once.
    Set<Object> seen = new HashSet<>();
    findings = findings.stream().filter(finding -> seen.add(identity(finding))).toList();
    solutions = List.copyOf(solutions);
  }

  private static Object identity(Finding finding) {
    Place place = finding.place();
    boolean atALine = finding.severity() == Severity.BROKEN && place.line() > 0;
    return atALine ? place : finding.diagnostic();
  }

  /** Returns a verification that ended before any solution was judged. */
  public static Verification stopped(String id, Optional<Problem> problem, List<Finding> findings) {
    return new Verification(
        id, problem, findings, Optional.empty(), List.of(), Optional.empty(), Optional.empty());
  }

  /** Returns the result for a folder of solutions that is not named after any problem. */
  public static Verification ofUnknownProblem(Path solutions, Collection<String> problems) {
    String id = String.valueOf(solutions.getFileName());
    Finding finding =
        NOT_JUDGED.error(
            Place.of(solutions),
            "these solutions were not judged, because there is no problem '" + id + "'",
            ("Name the folder after its problem. " + Suggestions.among(id, problems)).strip());
    return stopped(id, Optional.empty(), List.of(finding));
  }

  public Severity worst() {
    return Severity.max(findings.stream().map(Finding::severity));
  }

  public boolean ok() {
    return !worst().fails();
  }
}
