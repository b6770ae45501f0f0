package dev.gauntlet.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A solution that comes with the problem, and the results that it is expected to get.
 *
 * @param folder the name of the folder that holds it, such as "wrong_answer"
 * @param expectations empty if the problem expects nothing of it
 * @param model whether the problem names it as its model solution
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

  /** Returns whether the time limit must be long enough for its run on a test. */
  public boolean boundsTimeLimit(String testPath) {
    return expectations.stream().anyMatch(rule -> rule.boundsTimeLimit() && rule.covers(testPath));
  }
}
