package dev.gauntlet.problem;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.limits.Limits;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A problem as its folder declares it. Nothing has been compiled, generated or run.
 *
 * @param generators the folder of generators, or a single one; it need not exist
 */
public record Problem(
    String id,
    String name,
    Path folder,
    Limits limits,
    CompareOptions compare,
    Optional<Path> reference,
    Path generators,
    InputRules input,
    List<Group> groups,
    List<CallTemplate> stress) {

  public Problem {
    groups = List.copyOf(groups);
    stress = List.copyOf(stress);
  }

  /**
   * What makes an input valid.
   *
   * @param declaration the text that the format was parsed from, or empty
   * @param check a program that prints the rule that an input breaks, or nothing
   */
  public record InputRules(String declaration, Optional<InputFormat> format, Optional<Path> check) {
    public static final InputRules NONE = new InputRules("", Optional.empty(), Optional.empty());
  }

  public Problem withLimits(Limits other) {
    return new Problem(
        id, name, folder, other, compare, reference, generators, input, groups, stress);
  }
}
