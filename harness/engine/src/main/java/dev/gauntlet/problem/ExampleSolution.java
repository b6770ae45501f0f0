package dev.gauntlet.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One of a package's own solutions, in submissions/FOLDER/.
 *
 * @param expectations empty if neither its folder nor submissions.yaml promises anything
 * @param model whether the package suggests it as the model solution
 */
public record ExampleSolution(
    Path path,
    String folder,
    List<Expectation> expectations,
    Optional<String> language,
    Optional<String> entry,
    boolean model) {
  public ExampleSolution {
    expectations = List.copyOf(expectations);
  }

  public boolean mustBeAccepted() {
    return expectations.stream()
        .anyMatch(
            rule ->
                rule.tests().isEmpty()
                    && rule.permitted().equals(Set.of(Expectation.ExpectedVerdict.AC)));
  }

  /** Whether the time limit has to leave room for its run on a test. */
  public boolean boundsTimeLimit(String testPath) {
    return expectations.stream().anyMatch(rule -> rule.boundsTimeLimit() && rule.covers(testPath));
  }
}
