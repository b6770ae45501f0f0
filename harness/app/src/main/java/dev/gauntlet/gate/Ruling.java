package dev.gauntlet.gate;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.Label;
import java.util.Optional;

/**
 * What became of a changed solution.
 *
 * @param result how it did on the problem's tests
 * @param ok whether it got the verdict that was expected, and stress found nothing
 * @param place the line to blame, or else the solution's first file
 * @param explanation the verdict on a line of its own, then the reasons; not yet safe to print
 * @param stressCases how many inputs stress tried
 */
public record Ruling(
    String problem,
    String solution,
    Label label,
    Result result,
    boolean ok,
    Place place,
    String explanation,
    long stressCases,
    Optional<Counterexample> counterexample) {
  private static final int MAX_SHOWN = 1000;

  /** That of the tests, or of the counterexample if they were all passed. */
  Verdict verdict() {
    return result.verdict() == Verdict.AC
        ? counterexample.map(Counterexample::verdict).orElse(Verdict.AC)
        : result.verdict();
  }

  String headline() {
    return explanation.lines().findFirst().orElse("");
  }

  /** The explanation with the counterexample. */
  String inFull() {
    return explanation + counterexample.map(Ruling::describe).orElse("");
  }

  private static String describe(Counterexample found) {
    return "\nA counterexample ("
        + found.verdict()
        + "):\n"
        + shown(found.input())
        + "\nExpected output:\n"
        + shown(found.expected())
        + "\nActual output:\n"
        + shown(found.actual());
  }

  private static String shown(String text) {
    String clipped = SafeText.lines(SafeText.clip(text.stripTrailing(), MAX_SHOWN));
    return (clipped.isEmpty() ? "(nothing)" : clipped).indent(2).stripTrailing();
  }
}
