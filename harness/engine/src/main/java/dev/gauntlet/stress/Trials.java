package dev.gauntlet.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.judge.TestRunner;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.WarmJvm;
import dev.gauntlet.run.WarmPool;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Tries one solution on new inputs: warm for a quick look, and cold to be sure. Thread-safe. */
final class Trials implements AutoCloseable {
  static final String INPUT_NAME = "a new input";

  /** The kind of a run that did not fail. */
  static final String PASSED = Verdict.AC.name();

  private static final int MAX_SHOWN = 2000;
  static final TestSpec SPEC = new TestSpec.Written("stress", Place.NOWHERE, "");

  private final ProblemPrograms tools;
  private final ProblemPrograms freshTools;
  private final Program solution;
  private final Checker checker;
  private final WarmPool warm;

  Trials(ProblemPrograms tools, Program solution) {
    this.tools = tools;
    this.freshTools = new ProblemPrograms(tools.engine().asCold(), tools.problem());
    this.solution = solution;
    this.checker = tools.checker();
    this.warm = tools.engine().pool(solution, tools.problem().limits());
  }

  /** Whether the problem's check allows an input that fits the format. */
  boolean allowed(Content input) {
    return showing(input, () -> tools.check(input, INPUT_NAME)).isEmpty();
  }

  /** An input too large for memory was put in the cache. */
  void discard(Content input) {
    tools.engine().cache().discard(input);
  }

  TestCase answered(Content input) {
    return answered(tools, input);
  }

  private static TestCase answered(ProblemPrograms by, Content input) {
    return new TestCase(SPEC, "", input, showing(input, () -> by.solve(input, INPUT_NAME)));
  }

  /** How a run goes, in the words of {@link Counterexample#kind}; warm where that tells. */
  String kind(TestCase test) {
    Optional<WarmJvm.Reply> reply =
        checker.interactive() ? Optional.empty() : warm.run(solution, List.of(), test.input());
    if (reply.isEmpty()) {
      return coldKind(test, tools.problem().limits());
    }
    if (!reply.get().clean()) {
      return reply.get().failure();
    }
    return checker.check(test, reply.get().output()).isEmpty() ? PASSED : Verdict.WA.name();
  }

  /** A failure so near the time limit that it may not come again counts as a pass. */
  String coldKind(TestCase test, Limits limits) {
    TestRunner.Outcome outcome = cold(test, limits);
    boolean shaky = outcome.result().verdict() == Verdict.TLE && outcome.result().borderline();
    return shaky ? PASSED : failure(test, outcome).map(Counterexample::kind).orElse(PASSED);
  }

  /** Runs both the reference and the solution in fresh processes. */
  Optional<Counterexample> confirm(Content input) {
    return confirm(answered(freshTools, input));
  }

  Optional<Counterexample> confirm(TestCase test) {
    return failure(test, cold(test, tools.problem().limits()));
  }

  private TestRunner.Outcome cold(TestCase test, Limits limits) {
    TestRunner.Outcome outcome =
        new TestRunner(tools.engine(), solution, limits, checker).judge(test);
    if (outcome.result().verdict() == Verdict.JE) {
      throw new JudgeFailureException(outcome.result().message(), "");
    }
    return outcome;
  }

  private static Optional<Counterexample> failure(TestCase test, TestRunner.Outcome outcome) {
    TestResult result = outcome.result();
    if (result.verdict() == Verdict.AC) {
      return Optional.empty();
    }
    return Optional.of(Counterexample.of(test, outcome));
  }

  /** If one of the problem's own programs fails, its error goes on with the input added. */
  static <T> T showing(Content input, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      Diagnostic first = e.diagnostics().get(0);
      if (!first.message().contains(INPUT_NAME)) {
        throw e;
      }
      throw new BadInputException(
          first.place(), first.message(), first.remedy() + "\n" + shown(input));
    }
  }

  static String shown(Content input) {
    String start = SafeText.lines(new String(input.head(MAX_SHOWN), UTF_8)).stripTrailing();
    String rest =
        input.size() > MAX_SHOWN ? "\n... (" + Limits.size(input.size()) + " in all)" : "";
    return "The input:\n" + start + rest;
  }

  @Override
  public void close() {
    warm.close();
    freshTools.close();
  }
}
