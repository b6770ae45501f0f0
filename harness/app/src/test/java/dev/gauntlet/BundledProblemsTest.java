package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cache.Content;
import dev.gauntlet.judge.Judge;
import dev.gauntlet.problem.load.ProblemLoader;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.Counterexample;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.SuiteBuilder;
import dev.gauntlet.testing.GauntletCli;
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

  private static Engine engine;
  private static ProblemPrograms tools;
  private static Suite suite;

  private final String id;

  BundledProblemsTest(String id) {
    this.id = id;
  }

  @BeforeParameterizedClassInvocation
  static void build(String id) {
    engine = GauntletCli.in(GauntletCli.HOME).engine();
    tools =
        new ProblemPrograms(engine, ProblemLoader.load(GauntletCli.HOME.resolve("problems/" + id)));
    suite = new SuiteBuilder(tools).build(Progress.NONE);
  }

  @AfterParameterizedClassInvocation
  static void close() {
    tools.close();
    engine.close();
  }

  @Test
  void everyLabelledSolutionGetsItsVerdictBothWarmAndCold() {
    LABELS.forEach(
        (label, permitted) -> {
          for (Path solution : solutions(label)) {
            for (Engine mode : List.of(engine, engine.asCold())) {
              assertThat(
                      new Judge(mode)
                          .judge(
                              suite, compile(solution), Judge.Extent.FIRST_FAILURE, Progress.NONE))
                  .as("%s, cold=%s", solution, mode.cold())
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
    Stress.Report report =
        stress(tools.problem().folder().resolve("reference/Naive.java"))
            .hunt(new Stress.Plan(1, 1500, PLENTY, PLENTY, 1, 400));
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
                  stress(solution)
                      .hunt(new Stress.Plan(1, 20_000, PLENTY, PLENTY))
                      .counterexample()
                      .orElseThrow();
              assertThat(found.verdict()).isEqualTo(Verdict.WA);
              assertThat(found.input()).hasSizeLessThanOrEqualTo(80);
              assertThat(tools.validate(Content.of(found.input()), "it")).isEmpty();
            });
  }

  private Stress stress(Path solution) {
    return new Stress(tools, compile(solution), () -> false, Progress.NONE);
  }

  private static Program compile(Path solution) {
    return (Program) engine.compiler().compile(Source.read(solution, 1 << 20));
  }

  private List<Path> solutions(String label) {
    File[] files = GauntletCli.HOME.resolve("solutions/" + id + "/" + label).toFile().listFiles();
    return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
  }
}
