package dev.gauntlet.suite;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.Problem;
import java.util.List;
import java.util.Optional;

/** A problem's tests in the order that they are judged, and the checker for their outputs. */
public record Suite(Problem problem, List<TestCase> tests, Checker checker) {
  public Suite {
    tests = List.copyOf(tests);
  }

  public Optional<TestCase> test(String name) {
    return tests.stream().filter(test -> test.name().equals(name)).findFirst();
  }

  /** Throws {@link BadInputException} if there is no such test. */
  public TestCase requireTest(String name) {
    return test(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    Place.NOWHERE,
                    problem.id() + " has no test '" + name + "'",
                    Suggestions.among(name, tests.stream().map(TestCase::name).toList())));
  }

  public Suite withTests(List<TestCase> others) {
    return new Suite(problem, others, checker);
  }
}
