package dev.gauntlet;

import static dev.gauntlet.BundledProblemsTest.solutions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.judge.Extent;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.testing.TestEngines;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Judges every labelled solution of the bundled problems, on the full tests and the real limits.
 */
class BundledSolutionsIT {
  private static final Map<String, List<Verdict>> LABELS =
      Map.of(
          "accepted", List.of(Verdict.AC),
          "wrong_answer", List.of(Verdict.WA),
          "run_time_error", List.of(Verdict.RTE),
          "time_limit_exceeded", List.of(Verdict.TLE, Verdict.MLE),
          "memory_limit_exceeded", List.of(Verdict.TLE, Verdict.MLE));

  @ParameterizedTest
  @ValueSource(strings = {"boj9328", "boj14442", "boj30894"})
  void everyLabelledSolutionGetsItsVerdictInEitherIsolation(String id) {
    assertThat(solutions(id, "accepted")).isNotEmpty();
    try (Gauntlet gauntlet = TestEngines.open()) {
      Suite suite = gauntlet.buildSuite(gauntlet.load(id));
      LABELS.forEach(
          (label, permitted) -> {
            for (Path solution : solutions(id, label)) {
              Source source = Source.read(solution, 1 << 20);
              for (Isolation isolation : Isolation.values()) {
                Result result =
                    gauntlet.withIsolation(isolation).judge(suite, source, Extent.FIRST_FAILURE);
                assertThat(result.verdict())
                    .as("%s, %s: %s", solution, isolation, result.failure())
                    .isIn(permitted);
              }
            }
          });
    }
  }
}
