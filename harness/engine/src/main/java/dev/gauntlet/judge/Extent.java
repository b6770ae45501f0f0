package dev.gauntlet.judge;

import dev.gauntlet.problem.Group;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.Map;

/** How many of a suite's tests are run once one has failed. */
public enum Extent {
  FIRST_FAILURE,

  /** Gives the verdict and score of {@link #ALL_TESTS}, but leaves out {@link #isFutile} tests. */
  ALL_BUT_FUTILE,

  ALL_TESTS;

  /**
   * Whether a test can change neither the verdict nor the score, and would probably only use up its
   * time. That is so once two tests before it in an all-or-nothing group have timed out.
   */
  public static boolean isFutile(Suite suite, TestCase test, Map<String, TestResult> results) {
    long timeouts =
        suite.tests().stream()
            .takeWhile(earlier -> !earlier.name().equals(test.name()))
            .filter(earlier -> earlier.group().equals(test.group()))
            .map(earlier -> results.get(earlier.name()))
            .filter(result -> result != null && result.verdict() == Verdict.TLE)
            .count();
    return timeouts >= 2
        && suite.problem().groups().stream()
            .anyMatch(
                g -> g.name().equals(test.group()) && g.scoring() != Group.ScoringRule.PER_TEST);
  }
}
