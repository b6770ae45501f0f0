package dev.gauntlet.verify.solution;

import dev.gauntlet.program.Program;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * A labelled solution with its result. Each group was run up to its first clear failure.
 *
 * @param program empty if it did not compile
 */
public record JudgedSolution(LabelledSolution solution, Optional<Program> program, Result result) {
  public Label label() {
    return solution.label();
  }

  /** Returns whether the result matches the label, or misses it only through borderline timing. */
  public boolean ok() {
    return matchesLabel() || missesOnlyByTiming();
  }

  /** Returns whether it must be accepted, and is {@link #ok}. */
  public boolean isAccepted() {
    return label().mustBeAccepted() && ok();
  }

  public boolean matchesLabel() {
    return matchesLabel(result.tests());
  }

  private boolean matchesLabel(List<TestResult> tests) {
    if (result.verdict() == Verdict.CE || result.verdict() == Verdict.JE) {
      return label().permits(result.verdict());
    }
    if (solution.submission().isPresent()) {
      return ExpectationRules.firstMismatch(solution.submission().get(), result, tests).isEmpty();
    }
    boolean fails = tests.stream().anyMatch(test -> test.verdict() != Verdict.AC);
    return unexpectedFailure(tests).isEmpty() && (fails || label().permits(Verdict.AC));
  }

  /**
   * Returns whether it would match only if its borderline runs fell on the other side of the limit.
   */
  public boolean missesOnlyByTiming() {
    boolean nearlyTooSlow =
        result.verdict() == Verdict.AC && result.borderline() && label().permits(Verdict.TLE);
    return !matchesLabel() && (nearlyTooSlow || matchesLabel(withoutBorderlineTimeouts()));
  }

  /**
   * Returns the failed test that contradicts the label. It is empty if a failure is only missing.
   */
  public Optional<TestResult> unexpectedFailure() {
    if (solution.submission().isPresent()) {
      return mismatch().flatMap(ExpectationRules.Mismatch::test);
    }
    return unexpectedFailure(withoutBorderlineTimeouts())
        .or(() -> unexpectedFailure(result.tests()));
  }

  /** If the label permits AC, every failure counts. Otherwise only the first failure does. */
  private Optional<TestResult> unexpectedFailure(List<TestResult> tests) {
    return tests.stream()
        .filter(test -> test.verdict() != Verdict.AC)
        .limit(label().permits(Verdict.AC) ? tests.size() : 1)
        .filter(test -> !label().permits(test.verdict()))
        .findFirst();
  }

  /** Describes the expected result, as in "AC or TLE". */
  public String expected() {
    return mismatch().map(ExpectationRules.Mismatch::expected).orElse(label().expectation());
  }

  /** Describes the result that contradicts {@link #expected}. */
  public String actual() {
    return mismatch()
        .map(ExpectationRules.Mismatch::actual)
        .or(() -> unexpectedFailure().map(JudgedSolution::describe))
        .orElse(result.verdict().name());
  }

  public static String describe(TestResult test) {
    return test.verdict() + " on " + test.name() + " (" + test.message() + ")";
  }

  public static boolean isBorderlineTimeout(TestResult test) {
    return test.verdict() == Verdict.TLE && test.borderline();
  }

  private List<TestResult> withoutBorderlineTimeouts() {
    return result.tests().stream().filter(test -> !isBorderlineTimeout(test)).toList();
  }

  private Optional<ExpectationRules.Mismatch> mismatch() {
    return solution
        .submission()
        .filter(example -> !result.tests().isEmpty())
        .flatMap(example -> ExpectationRules.firstMismatch(example, result, result.tests()));
  }
}
