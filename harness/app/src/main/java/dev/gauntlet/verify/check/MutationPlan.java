package dev.gauntlet.verify.check;

import java.util.Optional;

/**
 * The options of mutation testing.
 *
 * @param cases how many stress cases to try on a mutant that passes the tests
 * @param save whether an input that such a mutant fails is saved as a test
 * @param group the group to save it in, if not the default one
 */
public record MutationPlan(int cases, boolean save, Optional<String> group) {
  public static final int DEFAULT_CASES = 2000;

  /** All the cases are held in memory. */
  public static final int MAX_CASES = 100_000;
}
