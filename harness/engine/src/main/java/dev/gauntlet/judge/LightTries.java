package dev.gauntlet.judge;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.LightRuns;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import java.util.Optional;

/**
 * Accepts one program's small tests by {@link LightRuns}, where each has to have a fresh process.
 * Like a batch it can only accept, and after the first test that it cannot, it tries no more.
 */
final class LightTries {
  private final Engine engine;
  private final Suite suite;
  private final Program program;
  private volatile boolean open;

  LightTries(Engine engine, Suite suite, Program program) {
    this.engine = engine;
    this.suite = suite;
    this.program = program;
    this.open =
        engine.cold()
            && engine.runner().light().suit(program)
            && suite.checker() instanceof Checker.ByTokens;
  }

  Optional<TestResult> accept(TestCase test) {
    if (!open || !Batches.isSmall(test)) {
      return Optional.empty();
    }
    Optional<TestResult> accepted = engine.cores().withOneCore(() -> run(test));
    if (accepted.isEmpty()) {
      open = false;
    }
    return accepted;
  }

  private Optional<TestResult> run(TestCase test) {
    Limits limits = program.language().scale(suite.problem().limits());
    try {
      return engine
          .runner()
          .light()
          .run(
              program,
              test.input(),
              limits,
              (measured, output) ->
                  suite.checker().rule(test, output).difference().isEmpty()
                      ? Optional.of(TestResult.accepted(test.name(), test.group(), measured, false))
                      : Optional.empty());
    } catch (JudgeFailureException fault) {
      // A usual run meets the same fault and reports it, or does better.
      return Optional.empty();
    }
  }
}
