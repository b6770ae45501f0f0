package dev.gauntlet.grade;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.grade.GradedStudent.GradedSubmission;
import dev.gauntlet.grade.result.Host;
import dev.gauntlet.grade.work.AssignedProblem;
import dev.gauntlet.problem.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The warnings about a whole run, which the instructor should read before using the grades. */
final class GradingWarnings {
  /** This is well above the margin within which a test is marked as borderline. */
  private static final double MAX_SPEED_RATIO = 1.5;

  private GradingWarnings() {}

  static List<String> of(
      List<AssignedProblem> problems, ClassList classList, List<GradedStudent> students) {
    List<GradedSubmission> all = students.stream().flatMap(s -> s.submissions().stream()).toList();
    List<String> warnings = new ArrayList<>();
    for (AssignedProblem problem : problems) {
      if (problem.suite().tests().stream().allMatch(test -> test.group().equals(Group.SAMPLE))) {
        warnings.add(
            problem.id()
                + " has only sample tests, so a program that just prints their answers passes."
                + " Add hidden tests under data/secret or in tests.yaml");
      }
    }
    unequalWorkers(all).ifPresent(warnings::add);
    warnings.addAll(classList.warnings());
    // A zero that the instructor can fix must not be lost among hundreds of notes.
    for (GradedSubmission graded : all) {
      String prefix = graded.grade().id() + ", " + graded.grade().problem() + ": ";
      graded.submission().ambiguities().forEach(note -> warnings.add(prefix + note));
    }
    return warnings;
  }

  private static Optional<String> unequalWorkers(List<GradedSubmission> submissions) {
    List<Host> workers =
        submissions.stream()
            .flatMap(graded -> graded.grade().hosts().stream())
            .filter(host -> host.benchmarkMs() > 0)
            .sorted(Comparator.comparingLong(Host::benchmarkMs).thenComparing(Host::name))
            .toList();
    if (workers.isEmpty()) {
      return Optional.empty();
    }
    Host fastest = workers.get(0);
    Host slowest = workers.get(workers.size() - 1);
    double ratio = (double) slowest.benchmarkMs() / fastest.benchmarkMs();
    return ratio < MAX_SPEED_RATIO
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "the worker %s is %.1f times as slow as %s, so a TLE may depend on who judged it."
                    + " Grade into a new folder on workers of similar speed.",
                SafeText.line(slowest.name()),
                ratio,
                SafeText.line(fastest.name())));
  }
}
