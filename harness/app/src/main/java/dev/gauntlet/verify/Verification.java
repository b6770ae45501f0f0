package dev.gauntlet.verify;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that was learnt about one problem.
 *
 * @param problem empty if its folder could not be loaded
 * @param solutions as judged on the tests that could be built; empty if none could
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
    // One bug in a generator or the reference is met by many checks, and is worth saying once.
    Set<Object> said = new HashSet<>();
    findings = findings.stream().filter(finding -> said.add(identity(finding))).toList();
    solutions = List.copyOf(solutions);
  }

  private static Object identity(Finding finding) {
    Place place = finding.diagnostic().place();
    boolean atALine = finding.severity() == Finding.Severity.BROKEN && place.line() > 0;
    return atALine ? place : finding.diagnostic();
  }

  static Verification stopped(String id, Optional<Problem> problem, List<Finding> findings) {
    return new Verification(
        id, problem, findings, Optional.empty(), List.of(), Optional.empty(), Optional.empty());
  }

  /** For a folder of solutions whose name is that of no problem. */
  public static Verification ofOrphan(Path solutions, Collection<String> problems) {
    String id = String.valueOf(solutions.getFileName());
    Finding finding =
        Finding.error(
            Finding.Kind.NOT_JUDGED,
            Place.of(solutions),
            "these solutions were not judged, because there is no problem '" + id + "'",
            ("Name the folder after its problem. " + Suggestions.among(id, problems)).strip());
    return stopped(id, Optional.empty(), List.of(finding));
  }

  /** WARNING also if there is no finding at all. */
  public Finding.Severity worst() {
    return findings.stream()
        .map(Finding::severity)
        .max(Comparator.naturalOrder())
        .orElse(Finding.Severity.WARNING);
  }

  public boolean ok() {
    return worst() == Finding.Severity.WARNING;
  }
}
