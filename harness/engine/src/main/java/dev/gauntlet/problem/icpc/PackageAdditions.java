package dev.gauntlet.problem.icpc;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The parts of a problem that the ICPC format cannot declare. A layout that extends the format
 * gives them to {@link PackageReader}.
 *
 * @param compare the default checker's options, to which the package's flags are added
 * @param groups if there are any, they replace the package's own groups and scores
 */
public record PackageAdditions(
    Optional<Path> reference,
    CompareOptions compare,
    Problem.InputRules input,
    List<Group> groups,
    List<CallTemplate> stress,
    Optional<NamedChecker> checker,
    Optional<NamedChecker> interactor) {
  static final PackageAdditions NONE =
      new PackageAdditions(
          Optional.empty(),
          CompareOptions.DEFAULT,
          Problem.InputRules.NONE,
          List.of(),
          List.of(),
          Optional.empty(),
          Optional.empty());

  /** A checker or an interactor that has not been read yet. */
  public record NamedChecker(
      Path path, CheckerConfig.Protocol protocol, Optional<Double> maxPoints) {
    /** Names a program that follows the ICPC protocol. */
    public NamedChecker(Path path) {
      this(path, CheckerConfig.Protocol.ICPC, Optional.empty());
    }
  }
}
