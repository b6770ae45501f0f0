package dev.gauntlet.suite;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.compare.Comparison;
import dev.gauntlet.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The default checker, which compares the output with the answer token by token.
 *
 * @param byTest the options of those stored tests that have their own, by their names
 */
public record DefaultChecker(CompareOptions options, SortedMap<String, CompareOptions> byTest)
    implements Checker {

  static DefaultChecker of(Problem problem) {
    SortedMap<String, CompareOptions> byTest = new TreeMap<>();
    problem
        .rules()
        .settings()
        .forEach((test, settings) -> settings.compare().ifPresent(own -> byTest.put(test, own)));
    byTest.values().removeIf(problem.compare()::equals);
    return new DefaultChecker(problem.compare(), byTest);
  }

  @Override
  public CheckResult check(TestCase test, InputStream output) throws IOException {
    try (InputStream answer = test.answer().open()) {
      CompareOptions chosen = byTest.getOrDefault(test.name(), options);
      return new CheckResult(Comparison.firstDifference(chosen, answer, output), 1, "");
    }
  }

  @Override
  public String identity() {
    return Hash.ofParts(options, byTest);
  }
}
