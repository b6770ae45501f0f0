package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Holds an accepted solution against the reference on new inputs, the same ones on every run. */
record StressChecks(Gauntlet gauntlet, ProblemPrograms tools, long cases, Progress progress) {
  static final long SEED = 1;
  static final int DEFAULT_CASES = 500;

  /** Keeps the run short, and leaves speed to the tests. */
  static final long MAX_BYTES = 128 << 10;

  private static final Duration TIME = Duration.ofSeconds(10);
  private static final Duration SHRINK_TIME = Duration.ofSeconds(5);
  private static final int MAX_SHOWN = 600;

  List<Finding> check(JudgedSolution accepted) {
    progress.show("stress on " + accepted.solution().name(), 0, 0);
    Program program = accepted.program().orElseThrow();
    try {
      return gauntlet
          .stress(
              tools,
              program,
              new StressPlan(SEED, cases, TIME, SHRINK_TIME, 1, MAX_BYTES),
              () -> false)
          .counterexample()
          .map(found -> finding(accepted, found))
          .stream()
          .toList();
    } catch (BadInputException e) {
      return Finding.broken(Finding.Kind.BROKEN_PROBLEM, e);
    }
  }

  private Finding finding(JudgedSolution accepted, Counterexample found) {
    Path solution = accepted.solution().path();
    List<String> again =
        List.of(
            "gauntlet",
            "stress",
            Place.of(tools.problem().folder()).file(),
            Place.of(solution).file(),
            "--save");
    Diagnostic diagnostic =
        new Diagnostic(
            Place.inProgram(solution, found.place()),
            "it passes the tests, but gets "
                + found.verdict()
                + " on a new input ("
                + found.message()
                + ")",
            shown(found)
                + "\nIf the reference is wrong, mend it. If not, add a test: "
                + ShellCommand.command(again));
    boolean tooClose = found.verdict() == Verdict.TLE && passesInMoreTime(accepted, found);
    return new Finding(
        Finding.Kind.STRESS_DISAGREES,
        tooClose ? Finding.Severity.WARNING : Finding.Severity.ERROR,
        diagnostic);
  }

  private boolean passesInMoreTime(JudgedSolution accepted, Counterexample found) {
    Limits limits = tools.problem().limits();
    Limits more = limits.withTimeMs(Math.min(Limits.MAX_TIME_MS, 2 * limits.timeMs()));
    try (TestRunner runner =
        gauntlet.testRunner(accepted.program().orElseThrow(), more, tools.checker())) {
      return runner.judge(found.test()).verdict() == Verdict.AC;
    }
  }

  /** The input and the right answer. */
  static String shown(Counterexample found) {
    return "Input:\n" + block(found.input()) + "\nAnswer:\n" + block(found.expected());
  }

  private static String block(String text) {
    return SafeText.clip(text, MAX_SHOWN).indent(2).stripTrailing();
  }
}
