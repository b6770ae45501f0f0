package dev.gauntlet.problem;

import dev.gauntlet.limits.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The problem's own checkers and interactor, which replace the default checker. Stored grades
 * depend on the names of the enum constants here.
 *
 * @param checkers all of them must accept; after a testlib interactor they check what it wrote
 * @param trimsOutputs whether the checkers expect the output and the answer without white space at
 *     the end of any line, and without a final line break
 */
public record CheckerConfig(
    List<CheckerProgram> checkers,
    Optional<CheckerProgram> interactor,
    ScoreMode scores,
    Limits limits,
    boolean trimsOutputs) {
  public CheckerConfig {
    checkers = List.copyOf(checkers);
  }

  public CheckerConfig(
      List<CheckerProgram> checkers,
      Optional<CheckerProgram> interactor,
      ScoreMode scores,
      Limits limits) {
    this(checkers, interactor, scores, limits, false);
  }

  /** One checker that gives no scores. It speaks testlib's protocol if it includes testlib.h. */
  public static CheckerConfig of(DeclaredProgram checker, Limits limits) {
    Protocol protocol =
        DeclaredProgram.usesTestlib(checker.source()) ? Protocol.TESTLIB : Protocol.ICPC;
    return new CheckerConfig(
        List.of(new CheckerProgram(checker, protocol, Optional.empty())),
        Optional.empty(),
        ScoreMode.UNUSED,
        limits);
  }

  /** Returns the interactor, if there is one, and then the checkers. */
  public List<CheckerProgram> all() {
    return Stream.concat(interactor.stream(), checkers.stream()).toList();
  }

  /**
   * A checker or an interactor.
   *
   * @param maxPoints the points that a testlib program gives for full marks, if they are declared
   */
  public record CheckerProgram(
      DeclaredProgram program, Protocol protocol, Optional<Double> maxPoints) {}

  /** The convention for arguments and exit codes that a program follows. */
  public enum Protocol {
    ICPC,
    TESTLIB
  }

  /** How a checker's partial score is used. */
  public enum ScoreMode {
    UNUSED,
    /** Every accepted test must have a score, as in legacy packages. Tests may differ in weight. */
    REQUIRED,
    /** A score is optional, and can only lower an accepted test's share. */
    OPTIONAL
  }
}
