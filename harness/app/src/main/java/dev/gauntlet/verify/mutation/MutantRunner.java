package dev.gauntlet.verify.mutation;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.judge.Screening;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;

/**
 * Runs a mutant or its original on tests, as cheaply as is safe. A lost shared JVM never fails a
 * test.
 */
final class MutantRunner implements AutoCloseable {
  /** This is over ten times what the original program takes on a quick input. */
  static final long MIN_LOOP_MS = 200;

  /** Above this share of the limit, a run in a shared JVM does not show that the test passes. */
  private static final double MAX_SAFE_SHARE = 0.5;

  private final Suite suite;
  private final TestRunner shortLimit;
  private final TestRunner fullLimit;

  MutantRunner(Gauntlet gauntlet, Suite suite, Program program) {
    this(gauntlet, suite, program, MIN_LOOP_MS);
  }

  /** On a quick input, a run that takes more than {@code loopMs} counts as an endless loop. */
  MutantRunner(Gauntlet gauntlet, Suite suite, Program program, long loopMs) {
    Limits limits = suite.problem().limits();
    this.suite = suite;
    this.shortLimit = gauntlet.testRunner(program, limits.withTimeMs(loopMs), suite.checker());
    this.fullLimit = gauntlet.testRunner(program, limits, suite.checker());
  }

  boolean sharesJvms() {
    return fullLimit.sharesJvms();
  }

  /**
   * Chooses the short time limit for this program's mutants. Each mutant starts a JVM, and a slow
   * start must not count as an endless loop. Call this before any other run, because it measures
   * such a start.
   */
  long measureLoopMs() {
    TestCase smallest =
        Collections.min(suite.tests(), Comparator.comparingLong(test -> test.input().size()));
    TimedScreening first = time(smallest);
    long startMs = first.passedInSharedJvm() ? first.ms() : 0;
    return Math.min(Limits.MAX_TIME_MS, Math.max(MIN_LOOP_MS, 2 * startMs));
  }

  /** A run under the problem's limits, with its wall-clock time. */
  record TimedScreening(Screening screening, long ms) {
    boolean passedInSharedJvm() {
      return screening.passed() && screening.isolation() == Isolation.SHARED_JVM;
    }
  }

  TimedScreening time(TestCase test) {
    long started = System.nanoTime();
    Screening screening = fullLimit.screen(test);
    return new TimedScreening(screening, (System.nanoTime() - started) / 1_000_000);
  }

  boolean passesQuickly(TestCase test) {
    return shortLimit.screen(test).passed();
  }

  /** A shared JVM is slower than a fresh one on long runs, so it cannot decide those. */
  boolean passes(TestCase test) {
    TimedScreening tried = time(test);
    Screening screening = tried.screening();
    boolean slow =
        screening.passed()
            ? tried.ms() >= fullLimit.limits().timeMs() * MAX_SAFE_SHARE
            : screening.failure().orElseThrow().verdict() == Verdict.TLE;
    return (slow && screening.isolation() == Isolation.SHARED_JVM)
        ? counterexample(test).isEmpty()
        : screening.passed();
  }

  boolean passesInFreshProcess(TestCase test) {
    return fullLimit.confirm(test).isEmpty();
  }

  Optional<Counterexample> counterexample(TestCase test) {
    return fullLimit.confirmUnlessBorderline(test);
  }

  @Override
  public void close() {
    shortLimit.close();
    fullLimit.close();
  }
}
