package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.diagnostic.Progress;
import dev.gauntlet.format.Grid;
import dev.gauntlet.grade.result.Counterexample;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.suite.ProblemTools;
import dev.gauntlet.suite.Test;
import dev.gauntlet.text.Visible;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Shrinks failed tests, with one warm reference for the whole class. Thread-safe. */
final class Shrinking implements AutoCloseable {
  private static final int MOST_INPUT_BYTES = 4000;
  private static final int MOST_OUTPUT_SHOWN = 2000;
  private static final int MOST_GRIDS = 12;

  private final Engine engine;
  private final Map<String, ProblemTools> tools = new ConcurrentHashMap<>();

  Shrinking(Engine engine) {
    this.engine = engine;
  }

  static boolean possible(Problem problem) {
    return problem.input().format().isPresent() && problem.reference().isPresent();
  }

  /** Empty if the failure does not come again, or its input stays too large to read. */
  Optional<Counterexample> shrink(Problem problem, Source source, Test test, Duration time) {
    if (!(problem.compile(engine.compiler(), source) instanceof Program program)) {
      return Optional.empty();
    }
    ProblemTools own = tools.computeIfAbsent(problem.id(), id -> new ProblemTools(engine, problem));
    return new Stress(own, program, () -> false, Progress.NONE)
        .shrink(test, time)
        .filter(found -> found.input().length <= MOST_INPUT_BYTES)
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

  private static List<Grid> grids(Problem problem, byte[] input) {
    return problem.input().format().stream()
        .flatMap(format -> format.grids(input).stream())
        .limit(MOST_GRIDS)
        .toList();
  }

  private static String start(byte[] output) {
    return Visible.clip(new String(output, UTF_8), MOST_OUTPUT_SHOWN);
  }

  @Override
  public void close() {
    tools.values().forEach(ProblemTools::close);
  }
}
