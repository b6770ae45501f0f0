package dev.gauntlet.suite;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.ProcessRunner;
import dev.gauntlet.sandbox.InteractionResult;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Judges by a problem's own checkers and interactor, each run in a fresh box for every test. */
final class CustomChecker implements Checker {
  private static final String CHECKER = "checker";
  private static final String INTERACTOR = "interactor";

  private final Engine engine;
  private final Problem problem;
  private final List<Compiled> checkers;
  private final Optional<Compiled> interactor;

  private record Compiled(Program program, CheckerConfig.Protocol protocol, String role) {}

  /** Throws {@link BadInput} if one of the programs does not compile. */
  CustomChecker(Engine engine, Problem problem, CheckerConfig checking) {
    this.engine = engine;
    this.problem = problem;
    this.checkers =
        checking.checkers().stream().map(one -> compile(engine, problem, one, CHECKER)).toList();
    this.interactor = checking.interactor().map(one -> compile(engine, problem, one, INTERACTOR));
  }

  private static Compiled compile(
      Engine engine, Problem problem, CheckerConfig.CheckerProgram decider, String role) {
    try (ProblemProgram tool =
        new ProblemProgram(
            engine, role, decider.program().path(), decider.program()::source, problem.limits())) {
      return new Compiled(tool.program(Optional.empty()), decider.protocol(), role);
    }
  }

  @Override
  public boolean interactive() {
    return interactor.isPresent();
  }

  @Override
  public Ruling rule(TestCase test, InputStream output) {
    if (interactive()) {
      throw new IllegalStateException("an interactive solution leaves no output to check");
    }
    return byCheckers(test, output, Ruling.RIGHT);
  }

  private Ruling byCheckers(TestCase test, InputStream output, Ruling soFar) {
    try (TempFolder scratch = engine.cache().newTempFolder()) {
      Path file = scratch.write("output", output::transferTo);
      Content printed = new Content.Cached(file, file.toFile().length(), "");
      Ruling ruling = soFar;
      for (Compiled checker : checkers) {
        try (CheckerRun hearing = hearing(checker, test)) {
          Ruling next =
              engine
                  .runner()
                  .run(
                      hearing.launch(Optional.of(file)),
                      printed,
                      (run, ignored) -> hearing.ruling(run));
          ruling =
              new Ruling(
                  next.difference(),
                  ruling.credit() * next.credit(),
                  (ruling.feedback() + "\n" + next.feedback()).strip());
        }
        if (ruling.difference().isPresent()) {
          break;
        }
      }
      return ruling;
    }
  }

  @Override
  public Attempt attempt(ProcessRunner runner, Program solution, TestCase test, Limits limits) {
    if (interactor.isEmpty()) {
      return Checker.super.attempt(runner, solution, test, limits);
    }
    Attempt first = interact(runner, solution, test, limits, false);
    return ProcessRunner.deservesThrift(solution, first.measured())
        ? interact(runner, solution, test, limits, true)
        : first;
  }

  private Attempt interact(
      ProcessRunner runner, Program solution, TestCase test, Limits limits, boolean thrifty) {
    try (CheckerRun hearing = hearing(interactor.orElseThrow(), test)) {
      InteractionResult outcome =
          runner.interact(
              solution, limits, thrifty, hearing.launch(Optional.empty()), hearing::accepts);
      Ruling ruling = outcome.interactor().map(hearing::ruling).orElse(Ruling.RIGHT);
      if (!checkers.isEmpty() && ruling.difference().isEmpty() && outcome.solution().succeeded()) {
        ruling = byCheckers(test, new ByteArrayInputStream(hearing.transcript()), ruling);
      }
      return new Attempt(outcome.solution(), ruling, outcome.solutionOutput());
    }
  }

  private CheckerRun hearing(Compiled decider, TestCase test) {
    return new CheckerRun(
        engine.cache(), problem, decider.protocol(), decider.program(), decider.role(), test);
  }

  @Override
  public String identity() {
    Map<String, List<String>> arguments = new TreeMap<>();
    problem
        .rules()
        .settings()
        .forEach((test, settings) -> arguments.put(test, settings.forChecker()));
    CheckerConfig checking = problem.rules().checking().orElseThrow();
    return Hash.ofParts(
        Stream.concat(interactor.stream(), checkers.stream())
            .map(one -> one.role() + one.protocol() + one.program().source().hash())
            .toList(),
        arguments,
        problem.rules().defaultSettings().forChecker(),
        checking.scores(),
        checking.limits(),
        problem.groups().stream()
            .map(group -> group.name() + group.scoring() + group.fullTestScore())
            .toList());
  }
}
