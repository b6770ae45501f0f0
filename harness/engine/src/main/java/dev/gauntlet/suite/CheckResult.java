package dev.gauntlet.suite;

import dev.gauntlet.compare.Difference;
import java.util.Optional;

/**
 * What a checker decided about an output.
 *
 * @param difference why the output is wrong, or empty if it is right
 * @param credit the share of the test's score that a right output earns
 * @param feedback what a custom checker said, unchanged; the default checker says where it ignored
 *     letter case
 */
public record CheckResult(Optional<Difference> difference, double credit, String feedback) {
  /** Also stands for the output of a failed run, which is not checked. */
  public static final CheckResult RIGHT = new CheckResult(Optional.empty(), 1, "");

  public boolean isRight() {
    return difference.isEmpty();
  }
}
