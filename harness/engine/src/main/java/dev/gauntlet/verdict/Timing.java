package dev.gauntlet.verdict;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;

/** When a run's time is too near its limit for one measurement to be believed. */
public final class Timing {
  /** How far from the limit, as a share of it, a run is borderline. */
  public static final double MARGIN = 0.3;

  private Timing() {}

  public static boolean borderline(Measurements run, Limits limits) {
    double share = run.cpuUs() / (limits.timeMs() * 1000.0);
    return run.stop() == Measurements.Stop.NONE && Math.abs(share - 1) <= MARGIN;
  }

  /**
   * How many runs in all a test deserves that ran out of time in this way: three after a narrow
   * miss, two after a timeout by the clock, which the host may have caused, and otherwise one.
   */
  public static int runsDeserved(Measurements run, Limits limits) {
    if (Verdict.of(run, limits, true) != Verdict.TLE) {
      return 1;
    }
    return switch (run.stop()) {
      case NONE -> 3;
      case WALL -> 2;
      default -> 1;
    };
  }
}
