package dev.gauntlet.judge;

import dev.gauntlet.run.Isolation;
import dev.gauntlet.verdict.FailureKind;
import java.util.Optional;

/**
 * The result of a quick try of one test. It guides a search, and is never a solution's verdict.
 *
 * @param failure how the test failed, or empty if it passed
 * @param isolation where the test ran in the end
 */
public record Screening(Optional<FailureKind> failure, Isolation isolation) {
  public boolean passed() {
    return failure.isEmpty();
  }
}
