package dev.gauntlet.verify.check;

import static dev.gauntlet.report.FindingKind.BROKEN_PROBLEM;
import static dev.gauntlet.report.FindingKind.STRESS_DISAGREES;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.report.CounterexampleText;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.stress.StressReport;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Compares an accepted solution with the reference on new inputs, which are the same on every run.
 */
public record StressChecks(Gauntlet gauntlet, ProblemPrograms programs, Progress progress) {
  private static final int MIN_CASES = 500;
  private static final long SEED = 1;

  /** Small inputs keep the run short. It is the job of the tests to check speed. */
  private static final long MAX_BYTES = 128 << 10;

  private static final Duration TIME = Duration.ofSeconds(10);
  private static final Duration SHRINK_TIME = Duration.ofSeconds(5);

  static StressPlan plan(long cases, Duration time) {
    return new StressPlan(SEED, cases, time, SHRINK_TIME, MAX_BYTES);
  }

  /**
   * Tries at least {@code mutantCases} inputs, so that answers are checked before mutants use them.
   */
  public List<Finding> check(JudgedSolution accepted, int mutantCases) {
    progress.show("stress on " + accepted.solution().name(), 0, 0);
    StressPlan plan = plan(Math.max(MIN_CASES, mutantCases), TIME);
    try {
      StressReport report =
          gauntlet.stress(programs, accepted.program().orElseThrow(), plan, () -> false);
      return report.counterexample().map(found -> finding(accepted, found)).stream().toList();
    } catch (BadInputException e) {
      return BROKEN_PROBLEM.broken(e);
    }
  }

  private Finding finding(JudgedSolution accepted, Counterexample found) {
    Path solution = accepted.solution().path();
    String folder = Place.of(programs.problem().folder()).file();
    String save =
        ShellCommand.of("gauntlet", "stress", folder, Place.of(solution).file(), "--save");
    boolean borderline = found.verdict() == Verdict.TLE && passesInTwiceTheTime(accepted, found);
    return STRESS_DISAGREES.of(
        borderline ? Severity.WARNING : Severity.ERROR,
        Place.inProgram(solution, found.place()),
        "it passes the tests, but gets %s on a new input (%s)"
            .formatted(found.verdict(), found.message()),
        CounterexampleText.PLAIN.render(found)
            + "\nIf the reference is wrong, fix it. If not, add a test: "
            + save);
  }

  private boolean passesInTwiceTheTime(JudgedSolution accepted, Counterexample found) {
    Limits limits = programs.problem().limits();
    Limits doubled = limits.withCappedTimeMs(2 * limits.timeMs());
    try (TestRunner runner =
        gauntlet.testRunner(accepted.program().orElseThrow(), doubled, programs.checker())) {
      return runner.judge(found.test()).verdict() == Verdict.AC;
    }
  }
}
