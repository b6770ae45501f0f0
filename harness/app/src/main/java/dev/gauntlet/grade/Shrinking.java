package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.InputGrid;
import dev.gauntlet.grade.result.Counterexample;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Shrinks failed tests, with one warm reference for the whole class. Thread-safe. */
final class Shrinking implements AutoCloseable {
  private static final int MAX_INPUT_BYTES = 4000;
  private static final int MAX_OUTPUT_SHOWN = 2000;
  private static final int MAX_GRIDS = 12;

  private final Engine engine;
  private final Map<String, ProblemPrograms> tools = new ConcurrentHashMap<>();

  Shrinking(Engine engine) {
    this.engine = engine;
  }

  static boolean possible(Problem problem) {
    return problem.input().format().isPresent() && problem.reference().isPresent();
  }

  /** Empty if the failure does not come again, or its input stays too large to read. */
  Optional<Counterexample> shrink(Problem problem, Source source, TestCase test, Duration time) {
    if (!(problem.compile(engine.compiler(), source) instanceof Program program)) {
      return Optional.empty();
    }
    ProblemPrograms own =
        tools.computeIfAbsent(problem.id(), id -> new ProblemPrograms(engine, problem));
    return new Stress(own, program, () -> false, Progress.NONE)
        .shrink(test, time)
        .filter(found -> found.input().length <= MAX_INPUT_BYTES)
        .map(
            found ->
                new Counterexample(
                    test.name(),
                    !found.cutShort() || !Arrays.equals(found.input(), test.input().bytes()),
                    found.verdict().name(),
                    new String(found.input(), UTF_8),
                    start(found.expected()),
                    start(found.actual()),
                    found.message(),
                    grids(problem, found.input())));
  }

  private static List<InputGrid> grids(Problem problem, byte[] input) {
    return problem.input().format().stream()
        .flatMap(format -> format.grids(input).stream())
        .limit(MAX_GRIDS)
        .toList();
  }

  private static String start(byte[] output) {
    return SafeText.clip(new String(output, UTF_8), MAX_OUTPUT_SHOWN);
  }

  @Override
  public void close() {
    tools.values().forEach(ProblemPrograms::close);
  }
}
