package dev.gauntlet.problem;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.ProgramCompiler;
import dev.gauntlet.program.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A problem as its folder declares it. Nothing has been compiled, generated or run.
 *
 * @param compare for new inputs, and for the tests that have no options of their own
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
    List<CallTemplate> stress,
    JudgingRules rules) {
  /** More than any problem allows, so that a source that is too large is read and gets CE. */
  private static final long MAX_SOURCE_READ = 32 << 20;

  public Problem {
    groups = List.copyOf(groups);
    stress = List.copyOf(stress);
  }

  /**
   * What makes an input valid, beside a package's validators.
   *
   * @param declaration the text that the format was parsed from, or empty
   * @param check a program that prints the rule that an input breaks, or nothing
   */
  public record InputRules(String declaration, Optional<InputFormat> format, Optional<Path> check) {
    public static final InputRules NONE = new InputRules("", Optional.empty(), Optional.empty());
  }

  /** Another time limit also ends the search for one; see {@link #withTimeLimit}. */
  public Problem withLimits(Limits other) {
    return with(other, other.timeMs() == limits.timeMs() ? rules : rules.withoutTimeRule());
  }

  /** With this time limit, also where the package leaves it to its submissions. */
  public Problem withTimeLimit(long timeMs) {
    return with(limits.withTimeMs(timeMs), rules.withoutTimeRule());
  }

  private Problem with(Limits otherLimits, JudgingRules otherRules) {
    return new Problem(
        id,
        name,
        folder,
        otherLimits,
        compare,
        reference,
        generators,
        input,
        groups,
        stress,
        otherRules);
  }

  public boolean interactive() {
    return rules.checking().flatMap(CheckerConfig::interactor).isPresent();
  }

  /** Whether anything says which inputs are valid. */
  public boolean validatesInput() {
    return input.format().isPresent() || input.check().isPresent() || !rules.validators().isEmpty();
  }

  /** Reads a solution, as the package describes it if it does. */
  public Source readSolution(Path path) {
    return rules.solutions().read(path, MAX_SOURCE_READ);
  }

  /**
   * Compiles a solution with the files that the problem includes, if it allows its size and
   * language.
   */
  public Compilation compile(ProgramCompiler compiler, Source solution) {
    if (solution.size() > limits.sourceBytes()) {
      return new Compilation.Failure(
          "error: the source is over the limit of " + Limits.size(limits.sourceBytes()),
          Place.NOWHERE);
    }
    return rules
        .solutions()
        .refusal(solution)
        .orElseGet(() -> compiler.compile(rules.solutions().complete(solution)));
  }
}
