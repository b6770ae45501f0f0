package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.diagnostic.BadInput;
import dev.gauntlet.diagnostic.JudgeFault;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.Violation;
import dev.gauntlet.problem.Call;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Engine;
import dev.gauntlet.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/**
 * A problem's generators, validation, reference and checker, ready to be called. A program that
 * fails throws {@link BadInput}. Thread-safe; closing ends the warm JVMs, and they start again if
 * it is used again.
 */
public final class ProblemTools implements AutoCloseable {
  private final Engine engine;
  private final Problem problem;
  private final Tool generators;
  private final Optional<Tool> reference;
  private final Optional<Tool> check;

  public ProblemTools(Engine engine, Problem problem) {
    engine.requireHidden(problem.folder());
    this.engine = engine;
    this.problem = problem;
    this.generators = new Tool(engine, "generator", problem.generators(), problem.limits());
    this.reference =
        problem.reference().map(p -> new Tool(engine, "reference", p, problem.limits()));
    this.check =
        problem.input().check().map(p -> new Tool(engine, "input check", p, problem.limits()));
  }

  public Engine engine() {
    return engine;
  }

  public Problem problem() {
    return problem;
  }

  public Checker checker() {
    return new Checker.ByTokens(problem.compare());
  }

  public Content generate(Call call, int seed) {
    return generators.run(
        Optional.of(call.generator()),
        call.arguments(seed),
        Content.empty(),
        "in the call '" + call.describe(seed) + "'");
  }

  /** The first rule that an input breaks. The line is 0 if it is the check that objects. */
  public Optional<Violation> validate(Content input, String inputName) {
    if (problem.input().format().isPresent()) {
      try (InputStream in = input.open()) {
        Optional<Violation> violation = problem.input().format().get().validate(in);
        if (violation.isPresent()) {
          return violation;
        }
      } catch (IOException e) {
        throw new JudgeFault("cannot read an input", e, "Run the command again.");
      }
    }
    return check(input, inputName);
  }

  /** As {@link #validate}, for an input that is known to fit the declared format. */
  public Optional<Violation> check(Content input, String inputName) {
    return check
        .map(tool -> tool.run(Optional.empty(), List.of(), input, "on " + inputName))
        .map(said -> new String(said.head(400), UTF_8).strip())
        .filter(said -> !said.isEmpty())
        .map(said -> new Violation(0, 0, Visible.line(said)));
  }

  public Content solve(Content input, String inputName) {
    return requireReference().run(Optional.empty(), List.of(), input, "on " + inputName);
  }

  public Program reference() {
    return requireReference().program(Optional.empty());
  }

  private Tool requireReference() {
    return reference.orElseThrow(
        () ->
            new BadInput(
                Place.of(problem.folder()),
                "the problem has no reference to answer new inputs",
                "Name one in tests.yaml, as 'reference: reference/Solver.java'."));
  }

  String generatorsIdentity() {
    return generators.identity();
  }

  String referenceIdentity() {
    return requireReference().identity();
  }

  /** Empty if every input is valid. */
  String validationIdentity() {
    String declaration = problem.input().declaration();
    return declaration.isEmpty() && check.isEmpty()
        ? ""
        : Hash.ofParts(declaration, check.map(Tool::identity));
  }

  @Override
  public void close() {
    generators.close();
    reference.ifPresent(Tool::close);
    check.ifPresent(Tool::close);
  }
}
