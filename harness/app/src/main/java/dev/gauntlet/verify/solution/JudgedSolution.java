package dev.gauntlet.verify.solution;

import dev.gauntlet.program.Program;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How a labelled solution did. Each group was run up to its first clear failure.
 *
 * @param program empty if it did not compile
 */
public record JudgedSolution(LabelledSolution solution, Optional<Program> program, Result result) {
  /** Whether the label was kept, or missed only by timing too close to call. */
  public boolean ok() {
    return kept() || missedNarrowly();
  }

  public boolean kept() {
    return keptBy(result.tests());
  }

  /** Whether the label would be kept if the runs near the time limit fell on its other side. */
  public boolean missedNarrowly() {
    List<TestResult> clear = result.tests().stream().filter(test -> !isNarrowMiss(test)).toList();
    boolean nearlyTooSlow =
        result.verdict() == Verdict.AC
            && result.borderline()
            && solution.label().permits(Verdict.TLE);
    return !kept() && (nearlyTooSlow || keptBy(clear));
  }

  /** The test that goes against the label, unless it is the lack of a failure that does. */
  public Optional<TestResult> offence() {
    if (solution.submission().isPresent()) {
      return breach().flatMap(ExpectationRules.Breach::test);
    }
    List<TestResult> clear = result.tests().stream().filter(test -> !isNarrowMiss(test)).toList();
    return offenceIn(clear).or(() -> offenceIn(result.tests()));
  }

  /** For one of a package's submissions, the first of its rules that it does not keep. */
  public Optional<ExpectationRules.Breach> breach() {
    return solution
        .submission()
        .filter(own -> !result.tests().isEmpty())
        .flatMap(own -> ExpectationRules.breach(own, result, result.tests()));
  }

  /** Reads like "AC or TLE". */
  public String expectation() {
    return breach().map(ExpectationRules.Breach::expected).orElse(solution.label().expectation());
  }

  /** The longest run. That of a batch is the whole batch's. */
  public Optional<TestResult> slowest() {
    return result.tests().stream().max(Comparator.comparingLong(TestResult::cpuMs));
  }

  public static boolean isNarrowMiss(TestResult test) {
    return test.verdict() == Verdict.TLE && test.borderline();
  }

  private boolean keptBy(List<TestResult> tests) {
    if (result.verdict() == Verdict.CE || result.verdict() == Verdict.JE) {
      return solution.label().permits(result.verdict());
    }
    if (solution.submission().isPresent()) {
      return ExpectationRules.breach(solution.submission().get(), result, tests).isEmpty();
    }
    boolean fails = tests.stream().anyMatch(test -> test.verdict() != Verdict.AC);
    return offenceIn(tests).isEmpty() && (fails || solution.label().permits(Verdict.AC));
  }

  /** A wrong solution is known by its first failure; a right one must be right on every test. */
  private Optional<TestResult> offenceIn(List<TestResult> tests) {
    Label label = solution.label();
    return tests.stream()
        .filter(test -> test.verdict() != Verdict.AC)
        .limit(label.permits(Verdict.AC) ? tests.size() : 1)
        .filter(test -> !label.permits(test.verdict()))
        .findFirst();
  }

  public static String describe(TestResult test) {
    return test.verdict() + " on " + test.name() + " (" + test.message() + ")";
  }
}
