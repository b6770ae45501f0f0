package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.judge.Extent;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.stress.StressReport;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.testing.ProjectFolders;
import dev.gauntlet.testing.TestEngines;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Verdict;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the bundled problems against their labelled solutions and their naive solvers. */
@ParameterizedClass
@ValueSource(strings = {"boj9328", "boj14442", "boj30894"})
class BundledProblemsTest {
  private static final Duration PLENTY = Duration.ofMinutes(5);
  private static final Map<String, List<Verdict>> LABELS =
      Map.of(
          "accepted", List.of(Verdict.AC),
          "wrong_answer", List.of(Verdict.WA),
          "run_time_error", List.of(Verdict.RTE),
          "time_limit_exceeded", List.of(Verdict.TLE, Verdict.MLE),
          "memory_limit_exceeded", List.of(Verdict.TLE, Verdict.MLE));

  private static Gauntlet gauntlet;
  private static ProblemPrograms tools;
  private static Suite suite;

  private final String id;

  BundledProblemsTest(String id) {
    this.id = id;
  }

  @BeforeParameterizedClassInvocation
  static void build(String id) {
    gauntlet = TestEngines.open();
    tools = gauntlet.programs(gauntlet.load(id));
    suite = gauntlet.buildSuite(tools);
  }

  @AfterParameterizedClassInvocation
  static void close() {
    tools.close();
    gauntlet.close();
  }

  @Test
  void everyLabelledSolutionGetsItsVerdictInEitherIsolation() {
    LABELS.forEach(
        (label, permitted) -> {
          for (Path solution : solutions(label)) {
            for (Isolation isolation : Isolation.values()) {
              assertThat(
                      gauntlet
                          .withIsolation(isolation)
                          .judge(suite, compile(solution), Extent.FIRST_FAILURE))
                  .as("%s, %s", solution, isolation)
                  .satisfies(
                      result ->
                          assertThat(result.verdict()).as("%s", result.failure()).isIn(permitted));
            }
          }
        });
    assertThat(solutions("accepted")).isNotEmpty();
  }

  @Test
  void theReferenceAgreesWithTheNaiveSolver() {
    StressReport report =
        stress(
            tools.problem().folder().resolve("reference/Naive.java"),
            new StressPlan(1, 1500, PLENTY, PLENTY, 1, 400));
    assertThat(report.counterexample()).isEmpty();
    assertThat(report.cases()).isEqualTo(1500);
  }

  @Test
  void everyWrongAnswerIsFoundAndShrunkToEightyBytes() {
    assertThat(solutions("wrong_answer"))
        .isNotEmpty()
        .allSatisfy(
            solution -> {
              Counterexample found =
                  stress(solution, new StressPlan(1, 20_000, PLENTY, PLENTY))
                      .counterexample()
                      .orElseThrow();
              assertThat(found.verdict()).isEqualTo(Verdict.WA);
              assertThat(found.input()).hasSizeLessThanOrEqualTo(80);
              assertThat(tools.validate(NamedInput.unsaved(found.test().input()))).isEmpty();
            });
  }

  private StressReport stress(Path solution, StressPlan plan) {
    return gauntlet.stress(tools, compile(solution), plan, () -> false);
  }

  private static Program compile(Path solution) {
    return (Program) gauntlet.compile(Source.read(solution, 1 << 20));
  }

  private List<Path> solutions(String label) {
    File[] files =
        ProjectFolders.ROOT.resolve("solutions/" + id + "/" + label).toFile().listFiles();
    return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
  }
}
