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
 * @param shrunk false if time ran out at once, so that this is still the test itself
 * @param grids the parts of the input that are worth drawing
 */
public record ShrunkTest(
    String test,
    boolean shrunk,
    String verdict,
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
            found.verdict().name(),
            found.input(),
            SafeText.clip(found.expected(), MAX_OUTPUT_LENGTH),
            SafeText.clip(found.actual(), MAX_OUTPUT_LENGTH),
            found.message(),
            problem.input().format().stream()
                .flatMap(format -> format.grids(input.bytes()).stream())
                .limit(MAX_GRIDS)
                .toList()));
  }

  public boolean shownAt(FeedbackLevel level) {
    return level.shows(
        shrunk || test.startsWith("sample/")
            ? FeedbackLevel.COUNTEREXAMPLE
            : FeedbackLevel.EVERYTHING);
  }
}
