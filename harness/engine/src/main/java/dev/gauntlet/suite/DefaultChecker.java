package dev.gauntlet.suite;

import dev.gauntlet.cache.Hash;
import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.compare.Comparison;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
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
      Comparison.Compared compared = Comparison.compare(chosen, answer, output);
      return new CheckResult(compared.difference(), 1, compared.caseNote().orElse(""));
    }
  }

  /** Turns this checker's feedback on a right output into a warning. Other checkers get none. */
  public static Optional<Diagnostic> caseWarning(Checker checker, String feedback) {
    return checker instanceof DefaultChecker && !feedback.isEmpty()
        ? Optional.of(
            new Diagnostic(
                Place.NOWHERE,
                "an output differs from the answer only in letter case: " + feedback,
                "This problem ignores case, but other judges may not. To make it count, put 'compare: {case_sensitive: true}' in tests.yaml."))
        : Optional.empty();
  }

  @Override
  public String identity() {
    return Hash.ofParts(options, byTest);
  }
}
