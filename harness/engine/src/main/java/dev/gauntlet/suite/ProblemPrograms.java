package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.SolutionRules;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.JudgeFailureException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A problem's generators, validation, reference and checker, ready to be called. A program that
 * fails throws {@link BadInputException}. Thread-safe; closing ends the warm JVMs, and they start
 * again if it is used again.
 */
public final class ProblemPrograms implements AutoCloseable {
  private final Engine engine;
  private final Problem problem;
  private final ProblemProgram generators;
  private final Optional<ProblemProgram> reference;
  private final Optional<ProblemProgram> check;
  private @Nullable Checker checker;
  private final Map<DeclaredProgram, ProblemProgram> validators;

  /** If the problem leaves its time limit to its submissions, this measures them. */
  public ProblemPrograms(Engine engine, Problem declared) {
    engine.requireHidden(declared.folder());
    Problem problem = MeasuredTimeLimit.settle(engine, declared);
    SolutionRules rules = problem.rules().solutions();
    this.validators = new LinkedHashMap<>();
    for (DeclaredProgram one : problem.rules().validators()) {
      validators.put(
          one,
          new ProblemProgram(engine, "input validator", one.path(), one::source, problem.limits()));
    }
    this.engine = engine;
    this.problem = problem;
    this.generators =
        new ProblemProgram(engine, "generator", problem.generators(), problem.limits());
    this.reference =
        problem
            .reference()
            .map(
                p ->
                    new ProblemProgram(
                        engine,
                        "reference",
                        p,
                        () ->
                            rules.complete(
                                rules.read(p, problem.limits().generous().sourceBytes())),
                        problem.limits()));
    this.check =
        problem
            .input()
            .check()
            .map(p -> new ProblemProgram(engine, "input check", p, problem.limits()));
  }

  public Engine engine() {
    return engine;
  }

  /** With its time limit settled. */
  public Problem problem() {
    return problem;
  }

  public synchronized Checker checker() {
    if (checker == null) {
      checker = newChecker();
    }
    return checker;
  }

  private Checker newChecker() {
    if (problem.rules().checking().isPresent()) {
      return new CustomChecker(engine, problem, problem.rules().checking().get());
    }
    SortedMap<String, CompareOptions> byTest = new TreeMap<>();
    problem
        .rules()
        .settings()
        .forEach(
            (test, settings) -> settings.compare().ifPresent(options -> byTest.put(test, options)));
    byTest.values().removeIf(problem.compare()::equals);
    return new Checker.ByTokens(problem.compare(), byTest);
  }

  public Content generate(GeneratorCall call, int seed) {
    return generators.run(
        Optional.of(call.generator()),
        call.arguments(seed),
        Content.empty(),
        "in the call '" + call.describe(seed) + "'");
  }

  /** The first rule that an input breaks. The line is 0 if it is the check that objects. */
  public Optional<Violation> validate(Content input, String inputName) {
    return validate(input, inputName, problem.rules().defaultSettings());
  }

  public Optional<Violation> validate(Content input, String inputName, TestSettings settings) {
    if (problem.input().format().isPresent()) {
      try (InputStream in = input.open()) {
        Optional<Violation> violation = problem.input().format().get().validate(in);
        if (violation.isPresent()) {
          return violation;
        }
      } catch (IOException e) {
        throw new JudgeFailureException("cannot read an input", e, "Run the command again.");
      }
    }
    return check(input, inputName, settings);
  }

  /** As {@link #validate}, for an input that is known to fit the declared format. */
  public Optional<Violation> check(Content input, String inputName) {
    return check(input, inputName, problem.rules().defaultSettings());
  }

  private Optional<Violation> check(Content input, String inputName, TestSettings settings) {
    for (Map.Entry<DeclaredProgram, ProblemProgram> validator : validators.entrySet()) {
      Optional<String> objection =
          validator
              .getValue()
              .objection(settings.forValidator(validator.getKey()), input, "on " + inputName);
      if (objection.isPresent()) {
        return Optional.of(new Violation(0, 0, objection.get()));
      }
    }
    return check
        .map(tool -> tool.run(Optional.empty(), List.of(), input, "on " + inputName))
        .map(said -> new String(said.head(400), UTF_8).strip())
        .filter(said -> !said.isEmpty())
        .map(said -> new Violation(0, 0, SafeText.line(said)));
  }

  /**
   * An interactive problem's new inputs have empty answers, since no program can print one alone.
   */
  public Content solve(Content input, String inputName) {
    if (problem.interactive()) {
      return Content.empty();
    }
    return requireReference().run(Optional.empty(), List.of(), input, "on " + inputName);
  }

  public Program reference() {
    return requireReference().program(Optional.empty());
  }

  private ProblemProgram requireReference() {
    return reference.orElseThrow(
        () ->
            new BadInputException(
                Place.of(problem.folder()),
                "the problem has no reference to answer new inputs",
                "Name one in tests.yaml, as 'reference: reference/Solver.java'."));
  }

  String generatorsIdentity() {
    return generators.identity();
  }

  String referenceIdentity() {
    return problem.interactive() ? "" : requireReference().identity();
  }

  /** Empty if every input is valid. */
  String validationIdentity(TestSettings settings) {
    String declaration = problem.input().declaration();
    List<String> runs = new ArrayList<>();
    validators.forEach(
        (validator, tool) ->
            runs.add(Hash.ofParts(tool.identity(), settings.forValidator(validator))));
    return problem.validatesInput()
        ? Hash.ofParts(declaration, check.map(ProblemProgram::identity), runs)
        : "";
  }

  @Override
  public void close() {
    generators.close();
    reference.ifPresent(ProblemProgram::close);
    check.ifPresent(ProblemProgram::close);
  }
}
