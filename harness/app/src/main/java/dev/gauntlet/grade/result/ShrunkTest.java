package dev.gauntlet.grade.result;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.InputGrid;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import java.util.List;
import java.util.Optional;

/**
 * A small input on which a submission fails.
 *
 * @param test the name of the failed test that the input was shrunk from
 * @param shrunk false if the time ran out before any progress, so the input is still the test's
 * @param grids the grids in the input, which the report draws
 */
public record ShrunkTest(
    String test,
    boolean shrunk,
    GradeVerdict verdict,
    String input,
    String expected,
    String actual,
    String message,
    List<InputGrid> grids) {

  private static final int MAX_INPUT_BYTES = 4000;
  private static final int MAX_OUTPUT_LENGTH = 2000;
  private static final int MAX_GRIDS = 12;

  public ShrunkTest {
    grids = List.copyOf(grids);
  }

  /** Returns empty if the input is still too large to read. */
  public static Optional<ShrunkTest> of(Problem problem, TestCase failed, Counterexample found) {
    if (found.size() > MAX_INPUT_BYTES) {
      return Optional.empty();
    }
    Content input = found.test().input();
    return Optional.of(
        new ShrunkTest(
            failed.name(),
            !found.cutShort() || !input.hash().equals(failed.input().hash()),
            GradeVerdict.of(found.verdict()),
            found.input(),
            SafeText.clip(found.expected(), MAX_OUTPUT_LENGTH),
            SafeText.clip(found.actual(), MAX_OUTPUT_LENGTH),
            found.message(),
            problem.input().format().stream()
                .flatMap(format -> format.grids(input.bytes()).stream())
                .limit(MAX_GRIDS)
                .toList()));
  }

  /** A hidden test that was not shrunk stays as hidden as the other tests. */
  public boolean shownAt(FeedbackLevel level) {
    return level.shows(
        shrunk || test.startsWith("sample/")
            ? FeedbackLevel.COUNTEREXAMPLE
            : FeedbackLevel.EVERYTHING);
  }
}
