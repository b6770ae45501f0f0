package dev.gauntlet.problem.polygon;

import static dev.gauntlet.problem.Expectation.ExpectedVerdict.AC;
import static dev.gauntlet.problem.Expectation.ExpectedVerdict.RTE;
import static dev.gauntlet.problem.Expectation.ExpectedVerdict.TLE;
import static dev.gauntlet.problem.Expectation.ExpectedVerdict.WA;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.CheckerConfig.CheckerProgram;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Expectation;
import dev.gauntlet.problem.Expectation.ExpectedVerdict;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.reading.ProblemBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the checker, interactor, validators, generators and solutions that problem.xml names. */
record PolygonPrograms(XmlElement root, ProblemBuilder problem, Languages languages) {
  private static final String USE_FULL_PACKAGE =
      "Download the full package for Linux from Polygon, which has every test and answer.";

  private static final Pattern READS_ANSWER = Pattern.compile("\\bans\\b");

  private static final Tag ACCEPTED = new Tag("accepted", Set.of(AC), Set.of(AC));
  private static final Tag WRONG = new Tag("wrong_answer", Set.of(AC, WA), Set.of(WA));
  private static final Tag CRASHES = new Tag("run_time_error", Set.of(AC, RTE), Set.of(RTE));

  private static final Map<String, Tag> TAGS =
      Map.of(
          "main", ACCEPTED,
          "accepted", ACCEPTED,
          "wrong-answer", WRONG,
          "presentation-error", WRONG,
          "memory-limit-exceeded", CRASHES,
          "runtime-error", CRASHES,
          "time-limit-exceeded", new Tag("time_limit_exceeded", Set.of(AC, TLE), Set.of(TLE)),
          "time-limit-exceeded-or-accepted",
              new Tag("brute_force", Set.of(AC, TLE), Set.of(AC, TLE)),
          "time-limit-exceeded-or-memory-limit-exceeded",
              new Tag("rejected", Set.of(AC, TLE, RTE), Set.of(TLE, RTE)),
          "rejected", new Tag("rejected", Set.of(AC, WA, TLE, RTE), Set.of(WA, TLE, RTE)));

  /** What a solution's tag expects of it, and the folder that an ICPC package would keep it in. */
  private record Tag(
      String folder, Set<ExpectedVerdict> permitted, Set<ExpectedVerdict> required) {}

  /** Reads the command of a generated test. */
  GeneratorCall generatorCall(XmlElement test) {
    if (test.attribute("from-file").isPresent()) {
      throw ProblemBuilder.unsupported(
          test.place(),
          "a generator that writes its tests to files ('from-file')",
          USE_FULL_PACKAGE);
    }
    List<String> words = List.of(test.requireAttribute("cmd").split("\\s+"));
    if (words.stream().anyMatch(word -> word.contains("\"") || word.contains("'"))) {
      throw ProblemBuilder.unsupported(
          test.place(), "a quotation mark in a generator's command", USE_FULL_PACKAGE);
    }
    XmlElement source =
        root.all("files/executables/executable/source").stream()
            .filter(one -> stem(one.requireAttribute("path")).equals(stem(words.get(0))))
            .findFirst()
            .orElseThrow(
                () ->
                    test.error(
                        "the generator '" + words.get(0) + "' is not among the <executables>",
                        USE_FULL_PACKAGE));
    Path file = requireRunnable(source, "generator");
    problem.addGenerator(file);
    return GeneratorCall.withoutSeed(
        String.valueOf(file.getFileName()), words.subList(1, words.size()));
  }

  /**
   * Lets stress testing repeat the generator calls of the last group, whose bounds new inputs are
   * held to. Testlib seeds itself from all its arguments, so one more argument gives a new input.
   */
  void readStressCalls(List<XmlElement> tests) {
    Optional<String> lastGroup = tests.get(tests.size() - 1).attribute("group");
    for (XmlElement test : tests) {
      if (test.attribute("group").equals(lastGroup)
          && test.attribute("cmd").filter(cmd -> !cmd.contains("{")).isPresent()) {
        try {
          problem.addStressCall(new CallTemplate(generatorCall(test), test.place()));
        } catch (BadInputException cannotBeRepeated) {
          // The test is stored, or reading it would have failed, so only stress testing loses it.
        }
      }
    }
  }

  private static String stem(String path) {
    return path.replaceFirst(".*[/\\\\]", "").replaceFirst("\\.[^.]*$", "");
  }

  void readChecking(List<PolygonCase> tests, Limits limits) {
    Optional<CheckerProgram> checker =
        root.find("assets/checker").map(element -> checker(element, "checker", tests));
    Optional<CheckerProgram> interactor =
        root.find("assets/interactor").map(element -> checker(element, "interactor", tests));
    CheckerConfig config =
        new CheckerConfig(
            checker.stream().toList(),
            interactor,
            CheckerConfig.ScoreMode.UNUSED,
            limits.generous());
    if (interactor.isPresent()
        && tests.stream().anyMatch(test -> test.answer().isEmpty())
        && config.all().stream()
            .anyMatch(one -> ProblemBuilder.mentions(one.program(), READS_ANSWER))) {
      throw ProblemBuilder.unsupported(
          root.require("assets/interactor").place(),
          "making the missing answers of an interactive problem",
          USE_FULL_PACKAGE);
    }
    if (!config.all().isEmpty()) {
      problem.setChecking(config);
    }
  }

  private CheckerProgram checker(XmlElement element, String role, List<PolygonCase> tests) {
    String type = element.attribute("type").orElse("testlib");
    if (!type.equals("testlib")) {
      throw ProblemBuilder.unsupported(
          element.place(),
          "the " + role + " type '" + type + "'",
          "Use one that is written with testlib.");
    }
    DeclaredProgram program = problem.readProgram(requireRunnable(element.require("source"), role));
    Optional<Double> maxPoints =
        ProblemBuilder.givesPoints(program)
            ? Optional.of(fullPoints(element, tests))
            : Optional.empty();
    return new CheckerProgram(program, CheckerConfig.Protocol.TESTLIB, maxPoints);
  }

  /** A checker's points are the test's own points, unless the package makes them a percentage. */
  private double fullPoints(XmlElement checker, List<PolygonCase> tests) {
    if (root.require("judging").flag("treat-points-from-checker-as-percent")) {
      return 100;
    }
    List<Double> worth =
        tests.stream().map(PolygonCase::points).filter(points -> points > 0).distinct().toList();
    if (worth.size() != 1) {
      throw ProblemBuilder.unsupported(
          checker.place(),
          "giving points (quitp) on tests that are not all worth the same points",
          "Give percentages, and set treat-points-from-checker-as-percent=\"true\" on <judging>.");
    }
    return worth.get(0);
  }

  void readValidators() {
    for (String path : List.of("assets/validator/source", "assets/validators/validator/source")) {
      for (XmlElement source : root.all(path)) {
        optionalProgram(source, "validator")
            .map(problem::readProgram)
            // Polygon's validators accept with exit code 0, with or without testlib.h.
            .map(
                one ->
                    new DeclaredProgram(
                        one.path(), one.source(), !DeclaredProgram.usesTestlib(one.source())))
            .ifPresent(problem::addValidator);
      }
    }
  }

  void readSolutions() {
    for (XmlElement solution : root.all("assets/solutions/solution")) {
      String name = solution.requireAttribute("tag");
      Tag tag = TAGS.get(name);
      if (tag != null) {
        Expectation expected =
            new Expectation(
                Optional.empty(), tag.permitted, tag.required, Optional.empty(), "", false);
        optionalProgram(solution.require("source"), "solution")
            .map(
                file ->
                    new ExampleSolution(
                        file,
                        tag.folder,
                        List.of(expected),
                        Optional.empty(),
                        Optional.empty(),
                        name.equals("main")))
            .ifPresent(problem::addExample);
      } else if (!name.equals("do-not-run")) {
        problem.warn(
            solution.place(),
            "left out: a solution with the tag '" + SafeText.line(name) + "'",
            "");
      }
    }
  }

  /** Finds a program that judging can do without, and warns if it cannot be used. */
  private Optional<Path> optionalProgram(XmlElement source, String role) {
    String path = source.requireAttribute("path");
    Optional<Path> file = problem.findFile(path, source.place());
    if (file.isPresent() && isRunnable(source)) {
      return file;
    }
    String why = file.isEmpty() ? "is missing" : "is in a language that Gauntlet does not know";
    problem.warn(
        source.place(), "left out: the " + role + " " + SafeText.line(path) + " " + why, "");
    return Optional.empty();
  }

  private Path requireRunnable(XmlElement source, String role) {
    String path = source.requireAttribute("path");
    Path file = problem.requireFile(path, source.place());
    if (!isRunnable(source)) {
      throw ProblemBuilder.unsupported(
          source.place(),
          "the language of the " + role + " " + path,
          "Add the language in languages.yaml, or rewrite the " + role + ".");
    }
    return file;
  }

  /** Only its type tells Python 2 from Python 3. */
  private boolean isRunnable(XmlElement source) {
    return languages.hasKnownExtension(source.requireAttribute("path"))
        && !source.attribute("type").orElse("").matches("python\\.(pypy)?2.*");
  }
}
