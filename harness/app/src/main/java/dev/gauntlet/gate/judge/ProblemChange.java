package dev.gauntlet.gate.judge;

import static dev.gauntlet.report.FindingKind.NEEDS_REVIEW;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.report.Finding;
import dev.gauntlet.verify.Verification;
import java.util.List;
import java.util.Optional;

/**
 * A problem that the pull request touches.
 *
 * @param differences what a maintainer should look at, such as a raised limit
 * @param verification of the problem as the pull request leaves it; empty if it was removed
 */
public record ProblemChange(
    String id, Effect effect, List<String> differences, Optional<Verification> verification) {
  public ProblemChange {
    differences = List.copyOf(differences);
  }

  /** What happens to the problem. The JSON has these names in lower case. */
  public enum Effect {
    NEW,
    CHANGED,
    /**
     * It is new to the repository, and would hide a bundled or library problem with the same id.
     */
    SHADOWING,
    REMOVED
  }

  public Finding toFinding() {
    String message =
        switch (effect) {
          case NEW -> "this problem is new, so its solutions were judged by its own tests";
          case CHANGED -> "this problem is changed; changed solutions were judged by the old one";
          case SHADOWING ->
              "this problem would hide a bundled one or a library's;"
                  + " changed solutions were judged by that one";
          case REMOVED -> "this problem is removed";
        };
    Place place = new Place("problems/" + id + "/problem.yaml", 0, 0);
    return NEEDS_REVIEW.warning(place, message, String.join("\n", differences));
  }
}
