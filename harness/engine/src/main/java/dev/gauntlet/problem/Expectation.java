package dev.gauntlet.problem;

import dev.gauntlet.io.Glob;
import java.util.Optional;
import java.util.Set;

/**
 * The results that an example solution must get on some tests.
 *
 * @param tests a pattern for paths below data/, or empty for all tests
 * @param permitted every test must end in one of these
 * @param required at least one test must end in one of these
 * @param message text that must occur in the checker's feedback on some test
 * @param boundsTimeLimit whether a measured time limit must be long enough for these runs
 */
public record Expectation(
    Optional<Glob> tests,
    Set<ExpectedVerdict> permitted,
    Set<ExpectedVerdict> required,
    Optional<ScoreRange> score,
    String message,
    boolean boundsTimeLimit) {
  /** The verdicts that can be expected. MLE and OLE count as RTE. */
  public enum ExpectedVerdict {
    AC,
    WA,
    TLE,
    RTE
  }

  /**
   * An expected score.
   *
   * @param partial if true, any score above 0 and below the maximum fits, and the ends are unused
   */
  public record ScoreRange(double min, double max, boolean partial) {
    private static final double ROUNDING = 1e-6;

    public boolean contains(double score, double maxScore) {
      return partial
          ? score > 0 && score < maxScore
          : score >= min - ROUNDING && score <= max + ROUNDING;
    }
  }

  public Expectation {
    permitted = Set.copyOf(permitted);
    required = Set.copyOf(required);
  }

  public boolean covers(String testPath) {
    return tests.map(glob -> glob.matches(testPath)).orElse(true);
  }
}
