package dev.gauntlet.judge;

import dev.gauntlet.compare.Difference;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Crash;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.ProcessRunner;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.Checker.Attempt;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Timing;
import dev.gauntlet.verdict.Verdict;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Judges tests of one program in fresh processes, which is how anything but AC is decided. */
public record TestRunner(Engine engine, Program program, Limits limits, Checker checker) {

  /** Takes the problem's limits, and holds those for the program's language. */
  public TestRunner {
    limits = program.language().scale(limits);
  }

  /** A result, and the start of what the program printed. */
  public record Outcome(TestResult result, byte[] output) {}

  /** Call it from a thread that holds no core, since a repeat waits for all of them. */
  public Outcome judge(TestCase test) {
    return judge(test, new AtomicInteger());
  }

  /**
   * {@code hangs} counts the tests on which the program hung even alone. After two, the host is not
   * to blame, and further hangs do not hold up everyone else.
   */
  Outcome judge(TestCase test, AtomicInteger hangs) {
    try {
      Attempt first = runTwiceIfNeeded(test);
      Attempt best = first;
      int runs = 1;
      boolean knownToHang = first.measured().stop() == Measurements.Stop.WALL && hangs.get() >= 2;
      while (!knownToHang && runs < Timing.runsDeserved(best.measured(), limits)) {
        Attempt again = engine.cores().withAllCores(() -> run(test));
        runs++;
        if (verdict(again) != Verdict.TLE || again.measured().cpuUs() < best.measured().cpuUs()) {
          best = again;
        }
      }
      if (best.measured().stop() == Measurements.Stop.WALL) {
        hangs.incrementAndGet();
      }
      boolean reprieved = first.measured().stop() == Measurements.Stop.NONE && runs > 1;
      boolean borderline =
          Timing.borderline(best.measured(), limits) || (reprieved && verdict(best) != Verdict.TLE);
      return new Outcome(result(test, best, runs, borderline), best.output());
    } catch (JudgeFailureException fault) {
      String message = SafeText.line(String.valueOf(fault.getMessage()));
      return new Outcome(TestResult.fault(test.name(), test.group(), message), new byte[0]);
    }
  }

  private Attempt runTwiceIfNeeded(TestCase test) {
    try {
      return run(test);
    } catch (JudgeFailureException perhapsPassing) {
      return engine.cores().withAllCores(() -> run(test));
    }
  }

  private Attempt run(TestCase test) {
    return checker.attempt(engine.runner(), program, test, limits);
  }

  private Verdict verdict(Attempt run) {
    return Verdict.of(run.measured(), limits, run.ruling().difference().isEmpty());
  }

  private TestResult result(TestCase test, Attempt run, int runs, boolean borderline) {
    Measurements measured = run.measured();
    Verdict verdict = verdict(run);
    Optional<Crash> crash =
        verdict == Verdict.AC ? Optional.empty() : Crash.find(measured.errors(), program.source());
    String message = explain(run, verdict);
    if (crash.isPresent() && !message.contains(crash.get().toString())) {
      message += "; a thread threw " + crash.get();
    }
    return new TestResult(
        test.name(),
        test.group(),
        verdict,
        measured.cpuUs() / 1000,
        measured.wallUs() / 1000,
        measured.memoryKb(),
        borderline,
        false,
        runs,
        message,
        run.ruling().difference().map(Difference::expected).orElse(""),
        run.ruling().difference().map(Difference::actual).orElse(""),
        crash.map(Crash::place).orElse(Place.NOWHERE),
        run.ruling().credit(),
        run.ruling().feedback());
  }

  private String explain(Attempt run, Verdict verdict) {
    Measurements measured = run.measured();
    return switch (verdict) {
      case WA -> run.ruling().difference().orElseThrow().message();
      case MLE -> "needed more than " + limits.memoryMb() + " MB";
      case OLE -> "printed more than " + Limits.size(limits.outputBytes());
      case TLE ->
          measured.stop() == Measurements.Stop.WALL
              ? "had not ended after "
                  + limits
                      .withTimeMs(Math.min(Limits.MAX_TIME_MS, ProcessRunner.wallLimitMs(limits)))
                      .time()
                  + (checker.interactive()
                      ? ": it and the interactor wait for each other. Is its output flushed?"
                      : ": it sleeps, waits, or has a thread that never ends")
              : "used more than " + limits.time() + " of CPU time";
      case RTE ->
          measured.stop() == Measurements.Stop.THREADS
              ? "had more than " + Box.MAX_THREADS + " threads"
              : Crash.explain(measured, program.source());
      default -> "";
    };
  }
}
