package dev.gauntlet.problem;

import dev.gauntlet.io.Glob;
import java.util.Optional;
import java.util.Set;

/**
 * What a submission must do on some tests.
 *
 * @param tests a glob over paths below data/, or empty for all tests
 * @param permitted every test ends in one of these
 * @param required at least one test ends in one of these
 * @param message must occur in what the checker said about some test
 */
public record Expectation(
    Optional<Glob> tests,
    Set<ExpectedVerdict> permitted,
    Set<ExpectedVerdict> required,
    Optional<ScoreRange> score,
    String message,
    boolean boundsTimeLimit) {
  /** The format knows only these; too much memory or output counts as a crash. */
  public enum ExpectedVerdict {
    AC,
    WA,
    TLE,
    RTE
  }

  /** Both ends are included, unless it stands for a partial score. */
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
