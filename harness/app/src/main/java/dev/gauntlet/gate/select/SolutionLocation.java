package dev.gauntlet.gate.select;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.verify.solution.Label;

/**
 * A solution in the repository, and what is expected of it.
 *
 * @param path the solution's file or folder, relative to the repository's root
 * @param required whether the gate fails if it cannot be judged, as it does under solutions/. Other
 *     solutions are skipped, because a study repository has many for problems that Gauntlet lacks.
 */
public record SolutionLocation(String problem, String path, Label label, boolean required) {
  public Place place() {
    return new Place(path, 0, 0);
  }
}
