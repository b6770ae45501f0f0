package dev.gauntlet.judge;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.suite.CheckedRun;
import dev.gauntlet.verdict.Borderline;
import dev.gauntlet.verdict.Verdict;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Decides when a test that ran out of time is run again, and which run counts. One instance serves
 * all the tests of one solution, from any number of threads.
 */
final class RepeatPolicy {
  private static final int RUNS_AFTER_NARROW_MISS = 3;

  /** A busy host can make a program reach the wall limit, so that run is repeated once. */
  private static final int RUNS_AFTER_HANG = 2;

  /** After this many hangs the host is not to blame, and repeats would only hold up others. */
  private static final int MAX_HANGS_REPEATED = 2;

  private final Limits limits;
  private final AtomicInteger hangs = new AtomicInteger();

  /**
   * The run that counts.
   *
   * @param runs how often the test was run
   * @param borderline whether another host might decide otherwise
   */
  record BestRun(CheckedRun run, int runs, boolean borderline) {}

  RepeatPolicy(Limits limits) {
    this.limits = limits;
  }

  /** Takes further runs from {@code repeat} for as long as the best one so far is in doubt. */
  BestRun choose(CheckedRun first, Supplier<CheckedRun> repeat) {
    boolean knownToHang = hung(first) && hangs.get() >= MAX_HANGS_REPEATED;
    CheckedRun best = first;
    int runs = 1;
    while (!knownToHang && runs < maxRuns(best)) {
      CheckedRun again = repeat.get();
      runs++;
      if (!timedOut(again) || again.measured().cpuUs() < best.measured().cpuUs()) {
        best = again;
      }
    }
    if (hung(best)) {
      hangs.incrementAndGet();
    }
    boolean savedByRepeat = runs > 1 && !hung(first) && !timedOut(best);
    return new BestRun(best, runs, savedByRepeat || Borderline.includes(best.measured(), limits));
  }

  /** A run that is over the limit, but ended before it was stopped, is a narrow miss. */
  private int maxRuns(CheckedRun run) {
    if (hung(run)) {
      return RUNS_AFTER_HANG;
    }
    return timedOut(run) && run.measured().stop() == Measurements.Stop.NONE
        ? RUNS_AFTER_NARROW_MISS
        : 1;
  }

  private boolean timedOut(CheckedRun run) {
    return Verdict.beforeChecking(run.measured(), limits) == Verdict.TLE;
  }

  private static boolean hung(CheckedRun run) {
    return run.measured().stop() == Measurements.Stop.WALL;
  }
}
