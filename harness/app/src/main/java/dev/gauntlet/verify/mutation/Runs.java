package dev.gauntlet.verify.mutation;

import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.run.WarmPool;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.stress.Counterexample;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One program's warm JVMs: one under the short limit, and one under the problem's. */
final class Runs implements AutoCloseable {
  /** Over ten times what the original takes on a quick input. */
  static final long LOOPING_MS = 200;

  /** Above this share of the limit, a warm run does not show that the judge would accept. */
  private static final double SURELY_IN_TIME = 0.5;

  private final Program program;
  private final Suite suite;
  private final WarmPool brief;
  private final WarmPool full;
  private final TestRunner cold;

  Runs(Engine engine, Suite suite, Program program) {
    this(engine, suite, program, LOOPING_MS);
  }

  Runs(Engine engine, Suite suite, Program program, long loopingMs) {
    Limits limits = suite.problem().limits();
    this.program = program;
    this.suite = suite;
    this.brief = engine.pool(program, limits.withTimeMs(loopingMs));
    this.full = engine.pool(program, limits);
    this.cold = new TestRunner(engine, program, limits, suite.checker());
  }

  /**
   * The short limit for this program's mutants. Each starts a JVM, and on a slow host that alone
   * must not pass for a loop, so call this before any other run: it times such a start.
   */
  long loopingMs() {
    TestCase smallest =
        Collections.min(suite.tests(), Comparator.comparingLong(test -> test.input().size()));
    return Math.min(Limits.MAX_TIME_MS, Math.max(LOOPING_MS, 2 * warmMs(smallest).orElse(0)));
  }

  boolean passesQuickly(TestCase test) {
    return brief.run(program, List.of(), test.input()).filter(r -> isRight(test, r)).isPresent();
  }

  /** A warm run that is wrong fails; one that is slow or tells nothing goes to the judge. */
  boolean passes(TestCase test) {
    long started = System.nanoTime();
    Optional<WarmJvm.Reply> reply = full.run(program, List.of(), test.input());
    boolean inTime = millisSince(started) < cold.limits().timeMs() * SURELY_IN_TIME;
    if (reply.isPresent() && !isRight(test, reply.get())) {
      return false;
    }
    return (reply.isPresent() && inTime) || passesCold(test);
  }

  /** Empty unless a warm run was right. */
  OptionalLong warmMs(TestCase test) {
    long started = System.nanoTime();
    Optional<WarmJvm.Reply> reply = full.run(program, List.of(), test.input());
    long cost = millisSince(started);
    return reply.filter(r -> isRight(test, r)).isPresent()
        ? OptionalLong.of(cost)
        : OptionalLong.empty();
  }

  boolean passesCold(TestCase test) {
    return judge(test).result().verdict() == Verdict.AC;
  }

  /** A failure in a fresh process, unless it is so near the time limit that it may not recur. */
  Optional<Counterexample> counterexample(TestCase test) {
    TestRunner.Outcome outcome = judge(test);
    TestResult result = outcome.result();
    if (result.verdict() == Verdict.AC
        || (result.verdict() == Verdict.TLE && result.borderline())) {
      return Optional.empty();
    }
    return Optional.of(Counterexample.of(test, outcome));
  }

  private TestRunner.Outcome judge(TestCase test) {
    TestRunner.Outcome outcome = cold.judge(test);
    if (outcome.result().verdict() == Verdict.JE) {
      throw new JudgeFailureException(outcome.result().message(), "");
    }
    return outcome;
  }

  private boolean isRight(TestCase test, WarmJvm.Reply reply) {
    return reply.clean() && suite.checker().check(test, reply.output()).isEmpty();
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }

  @Override
  public void close() {
    brief.close();
    full.close();
  }
}
