package dev.gauntlet.verify;

import java.util.Optional;

/**
 * How to measure a problem's tests with mutants.
 *
 * @param cases how many stress cases hunt for an input that a surviving mutant fails
 * @param save whether such inputs become tests
 * @param group the group that they join, if not the usual one
 */
public record MutationPlan(int cases, boolean save, Optional<String> group) {
  public static final int DEFAULT_CASES = 2000;

  /** They are all held in memory. */
  public static final int MAX_CASES = 100_000;
}
