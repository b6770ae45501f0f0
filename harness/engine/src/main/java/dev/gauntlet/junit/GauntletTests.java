package dev.gauntlet.junit;

import static org.apiguardian.api.API.Status.STABLE;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.junit.jupiter.api.DynamicNode;
import org.opentest4j.AssertionFailedError;

/**
 * Shows a solution's result as JUnit 5 tests, one for each test of the problem.
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicNode&gt; keys() {
 *   return GauntletTests.judge("boj9328", "src/main/java/Keys.java");
 * }
 * </pre>
 */
@API(status = STABLE)
public final class GauntletTests {
  private GauntletTests() {}

  /**
   * Judges a solution on every test of a problem.
   *
   * @param problem an id under {@code problems/}, a bundled id, or the path of a folder
   * @param solution the path of a source file, or of a folder of them
   */
  public static Stream<DynamicNode> judge(String problem, String solution) {
    try (Gauntlet gauntlet = Gauntlet.open()) {
      return of(gauntlet.judge(gauntlet.load(problem), Path.of(solution)));
    }
  }

  /** Gives a container for each group, or one failing test if the solution could not be run. */
  public static Stream<DynamicNode> of(Result result) {
    if (result.tests().isEmpty()) {
      return Stream.of(
          dynamicTest("compiles", () -> check(result.verdict(), result.message(), "", "")));
    }
    Map<String, List<DynamicNode>> byGroup = new LinkedHashMap<>();
    for (TestResult test : result.tests()) {
      byGroup
          .computeIfAbsent(test.group(), group -> new ArrayList<>())
          .add(
              dynamicTest(
                  test.name(),
                  () -> check(test.verdict(), test.message(), test.expected(), test.actual())));
    }
    return byGroup.entrySet().stream()
        .map(group -> dynamicContainer(group.getKey(), group.getValue()));
  }

  /** A JE is an error and not a failure, since it says nothing about the solution. */
  private static void check(Verdict verdict, String reason, String expected, String actual) {
    String message = verdict + " " + verdict.title() + ": " + reason;
    if (verdict == Verdict.JE) {
      throw new JudgeFailureException(message, "");
    }
    if (verdict != Verdict.AC) {
      throw expected.equals(actual)
          ? new AssertionFailedError(message)
          : new AssertionFailedError(message, expected, actual);
    }
  }
}
