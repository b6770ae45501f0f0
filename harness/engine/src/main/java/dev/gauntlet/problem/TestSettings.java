package dev.gauntlet.problem;

import dev.gauntlet.compare.CompareOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The arguments that a test gives to the problem's programs.
 *
 * @param compare what the checker's arguments mean, if the default checker gets them
 * @param byValidator for the validators named, in place of those for every validator
 */
public record TestSettings(
    List<String> forChecker,
    Optional<CompareOptions> compare,
    List<String> forValidators,
    Map<String, List<String>> byValidator) {
  public static final TestSettings NONE =
      new TestSettings(List.of(), Optional.empty(), List.of(), Map.of());

  public TestSettings {
    forChecker = List.copyOf(forChecker);
    forValidators = List.copyOf(forValidators);
    byValidator = Map.copyOf(byValidator);
  }

  public List<String> forValidator(DeclaredProgram validator) {
    return validator.names().stream()
        .filter(byValidator::containsKey)
        .findFirst()
        .map(byValidator::get)
        .orElse(forValidators);
  }
}
