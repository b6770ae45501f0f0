package dev.gauntlet.judge;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.run.SharedJvm;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.CheckResult;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Borderline;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Decides which small tests are accepted in batches, many to a JVM. A batch can only accept. It
 * does so only if none of its runs failed, the JVM exited with status 0, and the JVM's whole life
 * fitted one test's limits with room to spare. The other tests are left for fresh processes.
 */
final class BatchPolicy {
  /** A batch stays out of the borderline band, so that this mark does not depend on batching. */
  static final double SHARE_OF_TIME = 1 - Borderline.MARGIN;

  /** No test is started after this share of the time, since overrunning wastes the whole batch. */
  static final double SHARE_OF_TIME_FOR_STARTS = 0.4;

  private static final int MAX_TEST_BYTES = 32 << 10;
  private static final int MAX_WASTED_BATCHES = 2;

  private final Supplier<Batch> batches;
  private final Checker checker;
  private final Limits limits;
  private final boolean stopAtFailure;
  private final List<TestResult> accepted = new ArrayList<>();
  private int wasted;
  private boolean stopped;

  /** One JVM that runs test after test. */
  interface Batch extends AutoCloseable {
    SharedJvm.Reply run(TestCase test);

    /** The CPU time used so far, without the JVM's start-up. */
    long cpuMs();

    /** Ends the JVM. Returns what its whole life used, if it exited with status 0. */
    Optional<Measurements> finish();

    @Override
    void close();
  }

  /** How many tests a batch completed, and whether the test after those failed to complete. */
  private record BatchEnd(int completed, boolean broken) {}

  BatchPolicy(Supplier<Batch> batches, Checker checker, Limits limits, boolean stopAtFailure) {
    this.batches = batches;
    this.checker = checker;
    this.limits = limits;
    this.stopAtFailure = stopAtFailure;
  }

  /** Returns the results of the tests that were accepted. Call it once. */
  List<TestResult> accept(List<TestCase> tests) {
    try {
      acceptAll(tests.stream().filter(BatchPolicy::isSmall).toList());
    } catch (JudgeFailureException failure) {
      // A fresh process either meets the same failure and reports it, or succeeds.
    }
    return accepted;
  }

  private static boolean isSmall(TestCase test) {
    return test.input().size() <= MAX_TEST_BYTES && test.answer().size() <= MAX_TEST_BYTES;
  }

  private void acceptAll(List<TestCase> tests) {
    int next = 0;
    while (tests.size() - next > 1 && wasted <= MAX_WASTED_BATCHES && !stopped) {
      List<TestCase> rest = tests.subList(next, tests.size());
      BatchEnd end = runBatch(rest);
      next += end.completed();
      if (end.broken()) {
        // The tests before the failed one get a new batch. That one is left for a fresh process.
        acceptAll(rest.subList(0, end.completed()));
        wasted++;
        next++;
      }
    }
  }

  private BatchEnd runBatch(List<TestCase> tests) {
    long lastStartMs = (long) (limits.timeMs() * SHARE_OF_TIME_FOR_STARTS);
    Map<TestCase, String> feedbackOnRight = new LinkedHashMap<>();
    int completed = 0;
    try (Batch batch = batches.get()) {
      while (completed < tests.size()
          && (completed == 0 || batch.cpuMs() < lastStartMs)
          && !stopped) {
        TestCase test = tests.get(completed);
        if (!(batch.run(test) instanceof SharedJvm.Finished finished)) {
          return new BatchEnd(completed, true);
        }
        completed++;
        CheckResult checked = checker.check(test, finished.output());
        if (checked.isRight()) {
          feedbackOnRight.put(test, checked.feedback());
        } else {
          stopped = stopAtFailure;
        }
      }
      Optional<Measurements> totalUsage = batch.finish();
      if (totalUsage.isPresent()
          && Verdict.beforeChecking(totalUsage.get(), limits) == Verdict.AC) {
        feedbackOnRight.forEach(
            (test, feedback) ->
                accepted.add(TestResult.acceptedInBatch(test, totalUsage.get(), feedback)));
      } else {
        wasted++;
      }
      return new BatchEnd(completed, false);
    }
  }
}
