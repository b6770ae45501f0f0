package dev.gauntlet.judge;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.run.WarmProgram;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Timing;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Accepts small tests many to a JVM. A batch can only ever accept, and only if none of its runs
 * failed, the JVM ended well, and all of its life fitted one test's limits with room to spare.
 * Whatever it does not accept is left for a fresh process.
 */
final class Batches {
  private static final int SMALL_BYTES = 32 << 10;

  /** A batch stays out of the borderline band, so that the mark does not depend on batching. */
  private static final double SHARE_OF_TIME = 1 - Timing.MARGIN;

  /** No new test is begun after this share, since overrunning would waste the whole batch. */
  private static final double LAST_START = 0.4;

  private static final int MAX_WASTED_BATCHES = 2;

  private final Engine engine;
  private final Suite suite;
  private final Program program;
  private final WarmProgram warm;
  private final boolean stopAtFailure;
  private final List<TestResult> accepted = new ArrayList<>();
  private int wasted;
  private boolean stopped;

  /** How far a batch got, and whether the test after those spoilt it. */
  private record Reach(int tests, boolean spoilt) {}

  Batches(Engine engine, Suite suite, Program program, WarmProgram warm, boolean stopAtFailure) {
    this.engine = engine;
    this.suite = suite;
    this.program = program;
    this.warm = warm;
    this.stopAtFailure = stopAtFailure;
  }

  static boolean isSmall(TestCase test) {
    return test.input().size() <= SMALL_BYTES && test.answer().size() <= SMALL_BYTES;
  }

  List<TestResult> accept(List<TestCase> tests) {
    try {
      acceptAll(tests);
    } catch (JudgeFailureException fault) {
      // A fresh process meets the same fault and reports it, or does better.
    }
    return accepted;
  }

  private void acceptAll(List<TestCase> tests) {
    int next = 0;
    while (tests.size() - next > 1 && wasted <= MAX_WASTED_BATCHES && !stopped) {
      List<TestCase> rest = tests.subList(next, tests.size());
      Reach reach = engine.cores().withOneCore(() -> runBatch(rest));
      next += reach.tests();
      if (reach.spoilt()) {
        acceptAll(rest.subList(0, reach.tests()));
        wasted++;
        next++;
      }
    }
  }

  private Reach runBatch(List<TestCase> tests) {
    Limits limits = program.language().scale(suite.problem().limits());
    long lastStartMs =
        (long) (limits.timeMs() * LAST_START) + engine.runner().startup(limits).cpuUs() / 1000;
    List<TestCase> right = new ArrayList<>();
    int ran = 0;
    try (WarmJvm jvm = engine.runner().startBatch(warm, limits, SHARE_OF_TIME)) {
      while (ran < tests.size() && (ran == 0 || jvm.cpuMs() < lastStartMs) && !stopped) {
        TestCase test = tests.get(ran);
        Optional<WarmJvm.Reply> reply =
            jvm.run(program.entry(), List.of(), test.input().bytes(), false);
        if (reply.isEmpty() || !reply.get().clean()) {
          return new Reach(ran, true);
        }
        ran++;
        if (suite.checker().check(test, reply.get().output()).isEmpty()) {
          right.add(test);
        } else {
          stopped = stopAtFailure;
        }
      }
      Optional<Measurements> life = jvm.finish();
      if (life.isPresent() && Verdict.of(life.get(), limits, true) == Verdict.AC) {
        right.forEach(
            test -> accepted.add(TestResult.accepted(test.name(), test.group(), life.get(), true)));
      } else {
        wasted++;
      }
      return new Reach(ran, false);
    }
  }
}
