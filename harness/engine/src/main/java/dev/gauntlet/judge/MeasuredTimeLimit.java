package dev.gauntlet.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.SolutionRules;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.SuiteBuilder;
import dev.gauntlet.suite.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Measures the time limit of a package that leaves it to the running time of its solutions. */
public final class MeasuredTimeLimit {
  /** A solution that needs longer is probably in the wrong folder, which verify then shows. */
  private static final long MAX_RUN_MS = 30_000;

  private MeasuredTimeLimit() {}

  /** Each kind of processor is measured only once, so the limit stays the same from run to run. */
  public static Problem applyTo(Problem problem, Engine engine, Isolation isolation) {
    if (problem.rules().timeRule().isEmpty()) {
      return problem;
    }
    Suite suite;
    try (ProblemPrograms programs =
        new ProblemPrograms(engine, isolation, problem.withTimeLimit(MAX_RUN_MS))) {
      suite = new SuiteBuilder(programs).build(Progress.NONE);
    }
    SolutionRules rules = problem.rules().solutions();
    List<Long> slowest =
        engine
            .cores()
            .map(
                rules.submissions().stream()
                    .filter(one -> rules.languageOf(one).isPresent())
                    .toList(),
                submission -> slowestMs(engine, suite, submission))
            .stream()
            .flatMap(Optional::stream)
            .toList();
    if (slowest.isEmpty()) {
      throw new BadInputException(
          Place.of(problem.folder()),
          "the time limit is left to the accepted submissions, and none of them runs here",
          "Give --time-limit, or set limits.time_limit in problem.yaml. 'gauntlet doctor' lists the languages.");
    }
    return problem.withTimeLimit(
        problem.rules().timeRule().get().limitMs(Collections.max(slowest)));
  }

  private static Optional<Long> slowestMs(Engine engine, Suite suite, ExampleSolution submission) {
    Problem problem = suite.problem();
    List<TestCase> tests =
        suite.tests().stream()
            .filter(test -> submission.boundsTimeLimit(test.pathInData()))
            .toList();
    if (tests.isEmpty()) {
      return Optional.empty();
    }
    Source source = problem.rules().solutions().read(submission.path(), Integer.MAX_VALUE);
    String key =
        Hash.ofParts(
            problem.rules().solutions().complete(source).hash(),
            engine.compiler().toolchainIdentity(source),
            tests.stream().map(test -> test.input().hash()).toList(),
            suite.checker().identity(),
            problem.limits(),
            processor());
    Optional<Content.Cached> known = engine.cache().find("slowest", key);
    if (known.isPresent()) {
      return Optional.of(Long.parseLong(new String(known.get().bytes(), UTF_8)));
    }
    Optional<Long> measured =
        compile(engine, problem, source).flatMap(program -> measure(engine, suite, program, tests));
    measured.ifPresent(
        ms ->
            engine.cache().store("slowest", key, out -> out.write(ms.toString().getBytes(UTF_8))));
    return measured;
  }

  private static Optional<Program> compile(Engine engine, Problem problem, Source source) {
    try {
      return problem.compile(engine.compiler(), source) instanceof Program program
          ? Optional.of(program)
          : Optional.empty();
    } catch (JudgeFailureException noCompilerHere) {
      return Optional.empty();
    }
  }

  private static Optional<Long> measure(
      Engine engine, Suite suite, Program program, List<TestCase> tests) {
    TestRunner runner =
        new TestRunner(
            engine, Isolation.FRESH_PROCESS, program, suite.problem().limits(), suite.checker());
    long slowestUs = 0;
    for (TestCase test : tests) {
      Measurements run = runner.measure(test);
      if (run.stop() == Measurements.Stop.CPU || run.stop() == Measurements.Stop.WALL) {
        return Optional.empty();
      }
      slowestUs = Math.max(slowestUs, run.cpuUs());
    }
    return Optional.of((long) (slowestUs / 1000.0 / program.language().timeFactor()));
  }

  private static String processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), ISO_8859_1)) {
      return lines.filter(line -> line.matches("(model name|CPU part).*")).findFirst().orElse("");
    } catch (IOException hidden) {
      return "";
    }
  }
}
