package dev.gauntlet.problem;

import dev.gauntlet.limits.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The problem's own programs that decide whether a solution is right.
 *
 * @param checkers all must accept; after testlib's interactor they get what that wrote
 */
public record CheckerConfig(
    List<CheckerProgram> checkers,
    Optional<CheckerProgram> interactor,
    ScoreMode scores,
    Limits limits) {
  public CheckerConfig {
    checkers = List.copyOf(checkers);
  }

  /** The interactor, if there is one, and the checkers. */
  public List<CheckerProgram> all() {
    return Stream.concat(interactor.stream(), checkers.stream()).toList();
  }

  public record CheckerProgram(DeclaredProgram program, Protocol protocol) {}

  public enum Protocol {
    ICPC,
    TESTLIB
  }

  /** What becomes of a score in the feedback folder. */
  public enum ScoreMode {
    UNUSED,
    /** Legacy: every accepted test has one, and tests need not weigh the same. */
    REQUIRED,
    /** It may lower an accepted test's score. */
    OPTIONAL
  }
}
