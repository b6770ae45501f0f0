package dev.gauntlet.stress;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.DefaultChecker;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.FailureKind;
import dev.gauntlet.verdict.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Tries one solution on new inputs. If one of the problem's own programs fails, it throws a {@link
 * BadInputException} that shows the input.
 */
public final class Stress implements AutoCloseable {
  /** Inputs are shrunk and edited in memory, so larger ones are left as they are. */
  static final long MAX_EDITED_BYTES = 16 << 20;

  private final ProblemPrograms programs;
  private final Program solution;
  private final BooleanSupplier interrupted;
  private final Progress progress;
  private final TestRunner runner;
  private final StressCases cases;
  private final TimedReference reference;

  /** Once {@code interrupted} is true, the work ends soon with the best that it has. */
  public Stress(
      ProblemPrograms programs,
      Program solution,
      Isolation isolation,
      BooleanSupplier interrupted,
      Progress progress) {
    this.programs = programs;
    this.solution = solution;
    this.interrupted = interrupted;
    this.progress = progress;
    this.runner = newRunner(isolation, programs.problem().limits());
    this.cases = new StressCases(programs);
    this.reference = new TimedReference(programs);
  }

  /** Whether a problem can make new inputs and answer them. */
  public static boolean isPossible(Problem problem) {
    return canAnswer(problem) && StressCases.canBeDrawn(problem);
  }

  /** Whether a problem has what shrinking needs: a declared format, and a way to answer. */
  public static boolean canShrink(Problem problem) {
    return canAnswer(problem) && problem.input().format().isPresent();
  }

  /** Whether {@link #shrink} can be tried on this test. */
  public static boolean canShrink(Problem problem, TestCase test) {
    return canShrink(problem) && test.input().size() <= MAX_EDITED_BYTES;
  }

  private static boolean canAnswer(Problem problem) {
    return problem.reference().isPresent() || problem.interactive();
  }

  /** Searches for an input on which the solution fails, and shrinks it. */
  public StressReport findFailure(StressPlan plan) {
    prepare();
    Deadline deadline = deadline(plan.time());
    FailureSearch search = new FailureSearch(this, plan, deadline);
    Optional<FailureSearch.FailedCase> failed = search.run();
    double seconds = deadline.secondsUsed();
    List<Diagnostic> warnings = new ArrayList<>(failed.isPresent() ? List.of() : search.warnings());
    DefaultChecker.caseWarning(programs.checker(), runner.feedbackOnPassed())
        .ifPresent(warnings::add);
    return new StressReport(
        search.casesTried(),
        search.casesSkipped(),
        seconds,
        failed.map(first -> new FailureShrinker(this, plan.shrinkTime()).smallest(first, plan)),
        failed.map(FailureSearch.FailedCase::number).orElse(0L),
        warnings);
  }

  /** Shrinks a test that the solution failed. Returns empty if the failure does not recur. */
  public Optional<Counterexample> shrink(TestCase failed, Duration time) {
    return runner.confirm(failed).map(new FailureShrinker(this, time)::shrink);
  }

  /** Searches for the valid input that costs the solution most. */
  public WorstCase findWorstCase(StressPlan plan, WorstCaseGoal goal) {
    prepare();
    return new WorstCaseSearch(this, plan, goal).run();
  }

  /** Compiles what the cases need, before any clock starts. */
  private void prepare() {
    progress.show("Compiling", 0, 0);
    cases.prepare();
    runner.prepare();
  }

  /** A quick try of a new input, which {@link #confirm} must follow before a failure counts. */
  Optional<FailureKind> screen(TestCase test) {
    return runner.screen(test).failure();
  }

  /**
   * Returns how the solution fails a new test in a fresh process, if a quick try says that it does.
   */
  Optional<Counterexample> tryCase(TestCase test) {
    return screen(test)
        .flatMap(
            kind ->
                kind.verdict() == Verdict.TLE
                    ? runner.confirmUnlessBorderline(freshlyAnswered(test.input()))
                    : confirm(test.input()));
  }

  TimedReference reference() {
    return reference;
  }

  /** Runs both the reference and the solution in fresh processes. */
  Optional<Counterexample> confirm(Content input) {
    return runner.confirm(freshlyAnswered(input));
  }

  private TestCase freshlyAnswered(Content input) {
    return programs.answer(input, Isolation.FRESH_PROCESS);
  }

  /** A runner that uses fresh processes, under another time limit than the problem's. */
  TestRunner freshRunner(long timeMs) {
    Limits limits = programs.problem().limits().withCappedTimeMs(timeMs);
    return newRunner(Isolation.FRESH_PROCESS, limits);
  }

  private TestRunner newRunner(Isolation isolation, Limits limits) {
    return new TestRunner(programs.engine(), isolation, solution, limits, programs.checker());
  }

  Deadline deadline(Duration time) {
    return new Deadline(time, interrupted);
  }

  ProblemPrograms programs() {
    return programs;
  }

  StressCases cases() {
    return cases;
  }

  Progress progress() {
    return progress;
  }

  @Override
  public void close() {
    runner.close();
  }
}
