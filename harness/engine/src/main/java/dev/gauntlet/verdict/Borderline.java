package dev.gauntlet.verdict;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;

/** The band of CPU times around a limit in which another host might give another verdict. */
public final class Borderline {
  /** How far the band reaches on each side, as a share of the limit. */
  public static final double MARGIN = 0.3;

  private Borderline() {}

  public static boolean includes(Measurements run, Limits limits) {
    double share = run.cpuUs() / (limits.timeMs() * 1000.0);
    return run.stop() == Measurements.Stop.NONE && Math.abs(share - 1) <= MARGIN;
  }
}
