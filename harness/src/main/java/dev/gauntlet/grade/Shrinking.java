package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.format.Grid;
import dev.gauntlet.grade.result.Counterexample;
import dev.gauntlet.judge.ColdTest;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.Test;
import dev.gauntlet.text.Visible;
import dev.gauntlet.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Turns one failed test into something that a person can read. Thread-safe. */
final class Shrinking implements AutoCloseable {
  private static final int MOST_INPUT_BYTES = 4000;
  private static final int MOST_OUTPUT_SHOWN = 2000;
  private static final int MOST_GRIDS = 12;

  private final Engine engine;

  Shrinking(Engine engine) {
    this.engine = engine;
  }

  /** Empty if the failure does not come again, or its input stays too large to read. */
  Optional<Counterexample> shrink(Suite suite, Source source, Test test, Duration time) {
    if (time.isZero()
        || test.input().size() > MOST_INPUT_BYTES
        || !(engine.compiler().compile(source) instanceof Program program)) {
      return Optional.empty();
    }
    var outcome =
        new ColdTest(engine, program, suite.problem().limits(), suite.checker()).judge(test);
    Verdict verdict = outcome.result().verdict();
    if (verdict == Verdict.AC || verdict == Verdict.JE) {
      return Optional.empty();
    }
    byte[] input = test.input().bytes();
    List<Grid> grids = suite.problem().input().format().map(f -> f.grids(input)).orElse(List.of());
    return Optional.of(
        new Counterexample(
            test.name(),
            false,
            verdict.name(),
            new String(input, UTF_8),
            start(test.answer().head(MOST_OUTPUT_SHOWN + 1)),
            start(outcome.output()),
            grids.stream().limit(MOST_GRIDS).toList()));
  }

  private static String start(byte[] output) {
    return Visible.clip(new String(output, UTF_8), MOST_OUTPUT_SHOWN);
  }

  @Override
  public void close() {}
}
