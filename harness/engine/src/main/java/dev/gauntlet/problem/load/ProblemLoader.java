package dev.gauntlet.problem.load;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.SolutionRules;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.problem.icpc.CurrentScoring;
import dev.gauntlet.problem.icpc.DataFolder;
import dev.gauntlet.problem.icpc.DataNode;
import dev.gauntlet.problem.icpc.DataSettings;
import dev.gauntlet.problem.icpc.LegacyScoring;
import dev.gauntlet.problem.icpc.PackagePrograms;
import dev.gauntlet.problem.icpc.ProblemYaml;
import dev.gauntlet.problem.icpc.SubmissionsFolder;
import dev.gauntlet.problem.icpc.YamlValues;
import dev.gauntlet.problem.testsyaml.TestsYamlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a problem's folder, and refuses whatever in it could not be judged as written. */
public final class ProblemLoader {
  private final Path folder;
  private final Languages languages;
  private final ProblemYaml metadata;
  private final TestsYamlReader tests;
  private final List<Path> inputs;
  private final List<Path> trialInputs;
  private final DataNode data;
  private final List<Diagnostic> warnings;

  private ProblemLoader(Path folder, Languages languages) {
    this.folder = folder;
    this.languages = languages;
    this.metadata = ProblemYaml.read(folder.resolve("problem.yaml"));
    this.tests = TestsYamlReader.read(folder, languages);
    Map<Boolean, List<Path>> isTest =
        DataFolder.inputs(folder.resolve("data")).stream()
            .collect(
                Collectors.partitioningBy(
                    input -> DataFolder.isTest(folder.resolve("data"), input)));
    this.inputs = isTest.getOrDefault(true, List.of());
    this.trialInputs = isTest.getOrDefault(false, List.of());
    this.data = DataNode.read(folder.resolve("data"), inputs, metadata.constants());
    this.warnings = new ArrayList<>(metadata.warnings());
  }

  /** For a problem whose programs are all in the built-in languages. */
  public static Problem load(Path given) {
    return load(given, Languages.builtIn());
  }

  public static Problem load(Path given, Languages languages) {
    Problem problem = new ProblemLoader(given.toAbsolutePath().normalize(), languages).problem();
    checkTests(problem);
    return problem;
  }

  private Problem problem() {
    String id = String.valueOf(folder.getFileName());
    PackagePrograms programs = new PackagePrograms(folder, metadata, languages);
    Optional<CheckerConfig> checking = programs.checking(tests, scores());
    DataSettings settings =
        new DataSettings(
            DataNode.read(
                data.path(),
                Stream.concat(inputs.stream(), trialInputs.stream()).toList(),
                metadata.constants()),
            metadata.root().get("validator_flags"),
            checking.isEmpty() ? Optional.of(tests.compare()) : Optional.empty(),
            programs.validatorNames());
    List<Group> groups = DataFolder.addTo(declaredGroups(), data.path(), inputs);
    Map<String, TestSettings> byTest = new HashMap<>();
    for (Group group : groups) {
      for (TestSpec test : group.tests()) {
        if (test instanceof TestSpec.Stored stored) {
          byTest.put(test.name(), settings.of(stored.input()));
        }
      }
    }
    List<TestSpec.Stored> trials = new ArrayList<>();
    for (Path input : trialInputs) {
      String name = data.path().relativize(input).toString();
      trials.add(new TestSpec.Stored(name, input, DataFolder.answerTo(input)));
      byTest.put(name, settings.of(input));
    }
    // Groups tend to grow more general, so new inputs are held to the rules of the last.
    Path last =
        inputs.isEmpty() || !tests.groups().isEmpty()
            ? data.path().resolve("secret/new.in")
            : inputs.get(inputs.size() - 1);
    TestSettings usual = settings.of(last.resolveSibling(".new.in"));
    List<ExampleSolution> submissions =
        SubmissionsFolder.read(folder.resolve("submissions"), metadata.legacy(), warnings);
    SolutionRules solutions =
        new SolutionRules(
            languages,
            metadata.languages(),
            programs.included(),
            metadata.constants(),
            submissions);
    List<DeclaredProgram> validators = programs.validators(warnings);
    if (!submissions.isEmpty()
        && validators.isEmpty()
        && tests.input().equals(Problem.InputRules.NONE)) {
      warnings.add(
          new Diagnostic(
              Place.of(folder),
              "the package has no input validator that can be run, so its tests are not checked",
              "Add one to input_validators/, or declare 'input: format:' in tests.yaml."));
    }
    Optional<JudgingRules.TimeRule> timeRule =
        Optional.of(metadata.timeRule())
            .filter(
                rule ->
                    metadata.timeLimitMs(folder).isEmpty()
                        && submissions.stream().anyMatch(ExampleSolution::mustBeAccepted));
    return new Problem(
        id,
        metadata.name().orElse(id),
        folder,
        metadata.limits(folder, !submissions.isEmpty()),
        usual.compare().orElse(tests.compare()),
        tests.reference().or(() -> acceptedSubmission(solutions)),
        folder.resolve("generators"),
        tests.input(),
        groups,
        tests.stress(),
        new JudgingRules(
            checking,
            validators,
            ownCompare(byTest),
            usual,
            solutions,
            timeRule,
            trials,
            warnings));
  }

  /** A stored test without flags must not take those that new inputs get. */
  private Map<String, TestSettings> ownCompare(Map<String, TestSettings> byTest) {
    byTest.replaceAll(
        (name, own) ->
            new TestSettings(
                own.forChecker(),
                own.compare().or(() -> Optional.of(tests.compare())),
                own.forValidators(),
                own.byValidator()));
    return byTest;
  }

  /** The model solution, or else one in Java, which every host has and which runs warm. */
  private static Optional<Path> acceptedSubmission(SolutionRules solutions) {
    List<String> preferred = List.of("python3", "c", "cpp", "java");
    return solutions.submissions().stream()
        .filter(ExampleSolution::mustBeAccepted)
        .flatMap(
            one ->
                solutions
                    .languageOf(one)
                    .map(
                        language ->
                            Map.entry(
                                one.path(),
                                (one.model() ? 10 : 0) + preferred.indexOf(language.id())))
                    .stream())
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private boolean legacyScoring() {
    List<DataNode> legacy = data.all().filter(node -> node.has(DataNode.LEGACY_FILE)).toList();
    boolean current = data.all().anyMatch(node -> node.has(DataNode.CURRENT_FILE));
    if (!legacy.isEmpty() && (current || metadata.version() == ProblemYaml.Version.CURRENT)) {
      throw new BadInputException(
          legacy.get(0).place(),
          "this file belongs to the legacy format, and the rest of the package does not",
          "Write its settings in " + DataNode.CURRENT_FILE + ".");
    }
    return !legacy.isEmpty() || (metadata.legacy() && !current && tests.groups().isEmpty());
  }

  private CheckerConfig.ScoreMode scores() {
    if (!metadata.scoring()) {
      return tests.groups().isEmpty()
          ? CheckerConfig.ScoreMode.UNUSED
          : CheckerConfig.ScoreMode.OPTIONAL;
    }
    if (legacyScoring()) {
      return metadata.validation().contains("score")
          ? CheckerConfig.ScoreMode.REQUIRED
          : CheckerConfig.ScoreMode.UNUSED;
    }
    return CheckerConfig.ScoreMode.OPTIONAL;
  }

  private List<Group> declaredGroups() {
    boolean legacy = legacyScoring();
    data.all()
        .flatMap(node -> node.get("grading").stream())
        .forEach(
            grading -> {
              if (grading.oneOf(List.of("default", "custom")).equals("custom")) {
                throw YamlValues.unsupported(grading.place(), "a custom grader");
              }
            });
    if (metadata.scoring() && tests.groups().isEmpty()) {
      return legacy
          ? LegacyScoring.groups(data, scores() == CheckerConfig.ScoreMode.REQUIRED)
          : CurrentScoring.groups(data);
    }
    List<String> keys = legacy ? List.of("accept_score") : CurrentScoring.SCORE_SETTINGS;
    data.all()
        .flatMap(node -> keys.stream().flatMap(key -> node.get(key).stream()))
        .findFirst()
        .ifPresent(
            key -> {
              throw key.error(
                  "'" + key.key() + "' has no effect here",
                  tests.groups().isEmpty()
                      ? "Add 'type: scoring' to problem.yaml, or remove it."
                      : "The groups of tests.yaml have their own scores. Remove it.");
            });
    return tests.groups();
  }

  private static void checkTests(Problem problem) {
    Map<String, TestSpec> byName = new HashMap<>();
    for (Group group : problem.groups()) {
      if (group.tests().isEmpty()) {
        throw new BadInputException(
            Place.of(problem.folder().resolve("tests.yaml")),
            "the group '" + group.name() + "' has no tests",
            "List some under 'tests', or put .in files in data/secret/" + group.name() + "/.");
      }
      for (TestSpec test : group.tests()) {
        TestSpec earlier = byName.put(test.name(), test);
        if (earlier != null) {
          throw new BadInputException(
              test.place(),
              "the test '" + test.name() + "' is already at " + earlier.place(),
              "Give one another name, or use 'count' to repeat a call with new seeds.");
        }
        boolean answered = test instanceof TestSpec.Stored stored && stored.answer().isPresent();
        if (!answered && problem.reference().isEmpty() && !problem.interactive()) {
          throw new BadInputException(
              test.place(),
              "the test '" + test.name() + "' has no answer",
              "Name a 'reference' in tests.yaml, or put an .ans file beside each .in file.");
        }
      }
    }
    if (byName.isEmpty()) {
      throw new BadInputException(
          Place.of(problem.folder()),
          "the problem has no tests",
          "Put .in and .ans files in data/secret/, or list groups in tests.yaml.");
    }
  }
}
