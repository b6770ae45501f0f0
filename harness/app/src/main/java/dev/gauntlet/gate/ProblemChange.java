package dev.gauntlet.gate;

import dev.gauntlet.verify.Verification;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A problem that the pull request touches.
 *
 * @param differences what a maintainer should look at, such as a raised limit
 * @param verification of the problem as the pull request leaves it; empty if that is not there
 */
public record ProblemChange(
    String id, Kind kind, List<String> differences, Optional<Verification> verification) {
  public ProblemChange {
    differences = List.copyOf(differences);
  }

  public enum Kind {
    NEW,
    CHANGED,
    /** It is new to the repository, and would hide the bundled problem of its id. */
    SHADOWING,
    REMOVED;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  Note asNote() {
    String message =
        switch (kind) {
          case NEW -> "this problem is new, so its solutions were judged by its own tests";
          case CHANGED -> "this problem is changed; changed solutions were judged by the base's";
          case SHADOWING ->
              "this problem would hide a bundled one; changed solutions were judged by that one";
          case REMOVED -> "this problem is removed";
        };
    String place = "problems/" + id + "/problem.yaml";
    return Note.of(Note.Level.WARNING, place, message, String.join("\n", differences));
  }
}
