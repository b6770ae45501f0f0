package dev.gauntlet.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.cache.Content;
import dev.gauntlet.cache.Hash;
import dev.gauntlet.cache.Lazy;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.format.Violation;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.SolutionRules;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.run.ToolServers;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem's generators, validators, reference and checker, ready to be called. A program that
 * fails throws {@link BadInputException}. It is thread-safe. Closing it ends its servers, and they
 * start again if it is used again.
 */
public final class ProblemPrograms implements AutoCloseable {
  private final Engine engine;
  private final Isolation isolation;
  private final Problem problem;
  private final ProblemProgram generators;
  private final Map<String, ProblemProgram> separateGenerators = new TreeMap<>();
  private final Optional<References> references;
  private final Optional<ProblemProgram> inputCheck;
  private final Map<DeclaredProgram, ProblemProgram> validators = new LinkedHashMap<>();
  private final ToolServers derivingServers;
  private final Lazy<DerivedTests> derivedTests;
  private @Nullable Checker checker;

  public ProblemPrograms(Engine engine, Isolation isolation, Problem problem) {
    this.engine = engine;
    this.isolation = isolation;
    this.problem = problem;
    derivingServers = ToolServers.exact(engine);
    derivedTests = new Lazy<>(() -> new DerivedTests(this, derivingServers));

    generators = new ProblemProgram(engine, "generator", problem.generators(), problem);
    for (DeclaredProgram one : problem.rules().sources().generators()) {
      // A generator that the user gives replaces the problem's folder of them.
      if (one.path().startsWith(problem.generators()) && !one.path().equals(problem.generators())) {
        separateGenerators.put(String.valueOf(one.path().getFileName()), program("generator", one));
      }
    }
    references = problem.reference().map(path -> new References(engine.cache(), candidates(path)));
    inputCheck =
        problem
            .input()
            .check()
            .map(path -> new ProblemProgram(engine, "input check", path, problem));
    for (DeclaredProgram one : problem.rules().validators()) {
      validators.put(one, program("input validator", one));
    }
  }

  private ProblemProgram program(String role, DeclaredProgram declared) {
    return new ProblemProgram(engine, role, declared.path(), declared::source, problem.limits());
  }

  /**
   * Only the problem's own reference has others to give way to, and not one that the user gives.
   */
  private List<ProblemProgram> candidates(Path reference) {
    List<DeclaredProgram> declared = problem.rules().sources().references();
    return !declared.isEmpty() && declared.get(0).path().equals(reference)
        ? declared.stream().map(one -> program("reference", one)).toList()
        : List.of(
            new ProblemProgram(
                engine, "reference", reference, () -> readReference(reference), problem.limits()));
  }

  private Source readReference(Path path) {
    SolutionRules rules = problem.rules().solutions();
    return rules.complete(
        rules.read(path, problem.limits().generous().sourceBytes()).withEncoding(rules.encoding()));
  }

  public Engine engine() {
    return engine;
  }

  public Isolation isolation() {
    return isolation;
  }

  public Problem problem() {
    return problem;
  }

  public synchronized Checker checker() {
    if (checker == null) {
      checker =
          problem
              .rules()
              .checking()
              .<Checker>map(config -> new CustomChecker(engine, problem, config))
              .orElseGet(() -> DefaultChecker.of(problem));
      if (!problem.unitTestClasses().isEmpty()) {
        checker =
            new UnitTestChecker(
                engine, problem, checker, problem.reference().map(this::readReference));
      }
    }
    return checker;
  }

  public Content generate(GeneratorCall call, int seed) {
    return generate(call, seed, isolation);
  }

  Content generate(GeneratorCall call, int seed, Isolation generatorIsolation) {
    return generator(call.generator()).generate(call, seed, generatorIsolation);
  }

  private ProblemProgram generator(String file) {
    return separateGenerators.getOrDefault(file, generators);
  }

  /**
   * Compiles what the tests need side by side, once for a cache. Otherwise every core would wait
   * for the first test's programs, one after the other.
   */
  void prepareForTests(List<TestSpec> tests, Progress progress) {
    if (Stream.concat(validators.values().stream(), separateGenerators.values().stream())
        .noneMatch(ProblemProgram::isSlowToCompile)) {
      return;
    }
    List<String> generatorFiles =
        tests.stream()
            .flatMap(
                test ->
                    test instanceof TestSpec.Generated generated
                        ? Stream.of(generated.call().generator())
                        : Stream.empty())
            .distinct()
            .toList();
    String key =
        Hash.ofParts(
            generatorFiles.stream().map(file -> generator(file).identity()).toList(),
            validationIdentity(TestSettings.NONE),
            needsReference(tests) ? referenceIdentity() : "");
    if (engine.cache().find("compiled", key).isEmpty()) {
      progress.show("Compiling the problem's programs", 0, 0);
      prepare(generatorFiles, needsReference(tests));
      engine.cache().store("compiled", key, out -> {});
    }
  }

  private boolean needsReference(List<TestSpec> tests) {
    return references.isPresent()
        && !problem.interactive()
        && tests.stream().anyMatch(test -> test.answer().isEmpty());
  }

  /** Names the references that do not build, if the tests need a reference. */
  public List<Diagnostic> referenceWarnings(List<TestSpec> tests) {
    return needsReference(tests) ? requireReferences().warnings() : List.of();
  }

  /** Returns the first rule that an input breaks. Its line is 0 if a program found it. */
  public Optional<Violation> validate(NamedInput input) {
    return validate(input, problem.rules().defaultSettings());
  }

  public Optional<Violation> validate(NamedInput input, TestSettings settings) {
    try (InputStream in = input.content().open()) {
      Optional<InputFormat> format = problem.input().format();
      Optional<Violation> violation =
          format.isPresent() ? format.get().validate(in) : Optional.empty();
      return violation.or(() -> runValidators(input, settings));
    } catch (IOException e) {
      throw new JudgeFailureException("cannot read an input", e, "Run the command again.");
    }
  }

  /** As {@link #validate}, for an input that is known to fit the declared format. */
  public Optional<Violation> runValidators(NamedInput input) {
    return runValidators(input, problem.rules().defaultSettings());
  }

  private Optional<Violation> runValidators(NamedInput input, TestSettings settings) {
    for (Map.Entry<DeclaredProgram, ProblemProgram> validator : validators.entrySet()) {
      Optional<String> objection =
          validator
              .getValue()
              .validate(
                  settings.forValidator(validator.getKey()),
                  input,
                  validator.getKey().givenByFlag(),
                  isolation);
      if (objection.isPresent()) {
        return Optional.of(new Violation(0, 0, objection.get()));
      }
    }
    return inputCheck
        .flatMap(check -> objection(check, input))
        .map(said -> new Violation(0, 0, said));
  }

  private Optional<String> objection(ProblemProgram check, NamedInput input) {
    if (check.usesTestlib()) {
      return check.validate(List.of(), input, false, isolation);
    }
    String said = new String(check.run(input, isolation).head(400), UTF_8).strip();
    return said.isEmpty() ? Optional.empty() : Optional.of(SafeText.line(said));
  }

  /** Finishes the words "is invalid" with the place in the input, if known, and the rule. */
  public static String describe(Violation violation) {
    String where = " at line " + violation.line() + ", column " + violation.column();
    return (violation.line() == 0 ? "" : where) + ": " + violation.message();
  }

  /** Compiles, side by side, all that new inputs from these generators will need. */
  public void prepare(Collection<String> generatorFiles) {
    prepare(generatorFiles, references.isPresent());
  }

  private void prepare(Collection<String> generatorFiles, boolean withReference) {
    // Testlib programs take longest, so they start first.
    List<Runnable> work = new ArrayList<>(List.of(this::checker));
    Stream.concat(inputCheck.stream(), validators.values().stream())
        .forEach(program -> work.add(() -> program.prepare(Optional.empty())));
    generatorFiles.stream()
        .sorted(Comparator.comparing(file -> !generator(file).usesTestlib()))
        .forEach(file -> work.add(() -> generator(file).prepare(Optional.of(file))));
    if (withReference) {
      work.add(() -> requireReferences().chosen().prepare(Optional.empty()));
    }
    engine.cores().forEach(work, Runnable::run);
  }

  /** As {@link #answer}, but returns empty if the reference needs more time, or too much memory. */
  public Optional<TestCase> answerWithin(long timeMs, Content input) {
    return problem.interactive()
        ? Optional.of(answer(input))
        : requireReferences()
            .chosen()
            .runWithin(timeMs, NamedInput.unsaved(input), isolation)
            .map(answer -> printableTest(input, answer));
  }

  /** Makes a test of a new input, with the reference's answer. */
  public TestCase answer(Content input) {
    return answer(input, isolation);
  }

  public TestCase answer(Content input, Isolation referenceIsolation) {
    return printableTest(input, solve(NamedInput.unsaved(input), referenceIsolation));
  }

  private TestCase printableTest(Content input, Content answer) {
    requirePrintable(answer, NamedInput.unsaved(input), Place.NOWHERE);
    return TestCase.unnamed(input, answer);
  }

  /**
   * Refuses an answer above the output limit, because every right solution would get OLE. A custom
   * checker's answer file need not be what a solution prints.
   */
  void requirePrintable(Content answer, NamedInput input, Place place) {
    long limit = problem.limits().outputBytes();
    if (answer.size() > limit && problem.rules().checking().isEmpty()) {
      throw new BadInputException(
          place,
          "the answer to "
              + input.name()
              + " has "
              + Limits.size(answer.size())
              + ", which exceeds the output limit of "
              + Limits.size(limit),
          "Raise 'limits.output' in problem.yaml, or use a smaller input." + input.quotation());
    }
  }

  /** An interactive problem's answers are empty, since no program can print one by itself. */
  Content solve(NamedInput input, Isolation referenceIsolation) {
    return problem.interactive()
        ? Content.empty()
        : requireReferences().chosen().run(input, referenceIsolation);
  }

  public Program reference() {
    return problem.unitTestClasses().isEmpty() || references.isEmpty()
        ? requireReferences().chosen().compile()
        : unitTests().reference();
  }

  UnitTestChecker unitTests() {
    return (UnitTestChecker) checker();
  }

  /** Throws unless the problem can tell a right output on a new input from a wrong one. */
  public void requireAnswers() {
    if (!problem.interactive()) {
      requireReferences();
    }
  }

  public DerivedTests derivedTests() {
    return derivedTests.get();
  }

  List<ProblemProgram> usableReferences() {
    return requireReferences().usable();
  }

  private References requireReferences() {
    return references.orElseThrow(
        () ->
            new BadInputException(
                Place.of(problem.folder()),
                "the problem has no reference to answer new inputs",
                "Name one in tests.yaml, as 'reference: reference/Solver.java'."));
  }

  String generatorIdentity(GeneratorCall call) {
    return generator(call.generator()).identity();
  }

  /** A hash of everything that decides the answers to new inputs. */
  public String referenceIdentity() {
    return problem.interactive() ? "" : requireReferences().identity();
  }

  /** A hash of everything that decides which inputs are valid under these settings. */
  String validationIdentity(TestSettings settings) {
    List<String> runs = new ArrayList<>();
    validators.forEach(
        (declared, program) ->
            runs.add(Hash.ofParts(program.identity(), settings.forValidator(declared))));
    return Hash.ofParts(
        problem.input().declaration(), inputCheck.map(ProblemProgram::identity), runs);
  }

  @Override
  public void close() {
    generators.close();
    separateGenerators.values().forEach(ProblemProgram::close);
    references.ifPresent(References::close);
    inputCheck.ifPresent(ProblemProgram::close);
    validators.values().forEach(ProblemProgram::close);
    derivingServers.close();
  }
}
