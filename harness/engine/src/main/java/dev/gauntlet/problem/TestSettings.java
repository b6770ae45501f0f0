package dev.gauntlet.problem;

import dev.gauntlet.compare.CompareOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The arguments that the checker and the input validators get for one test.
 *
 * @param compare the default checker's options for this test, if it has its own
 * @param byValidator arguments for single validators by name, which replace {@code forValidators}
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
    return DeclaredProgram.names(validator.path()).stream()
        .filter(byValidator::containsKey)
        .findFirst()
        .map(byValidator::get)
        .orElse(forValidators);
  }
}
