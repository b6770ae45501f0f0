package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.language.Languages;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.ProblemReader;
import dev.gauntlet.problem.ProblemSources;
import dev.gauntlet.problem.SolutionRules;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads an ICPC problem package: a folder with a problem.yaml and tests below data/. */
public final class PackageReader implements ProblemReader {
  /** From the least to the most preferred. Java is on every host, and runs in a shared JVM. */
  private static final List<String> REFERENCE_LANGUAGES = List.of("python3", "c", "cpp", "java");

  @Override
  public boolean recognizes(Path folder) {
    return Files.exists(folder.resolve(ProblemYaml.FILE));
  }

  @Override
  public Problem read(Path folder, Languages languages) {
    return read(
        ProblemYaml.read(folder, new PackageText(Optional.empty())),
        PackageAdditions.NONE,
        languages);
  }

  /** Reads a package together with what another layout adds to it. */
  public static Problem read(
      ProblemYaml metadata, PackageAdditions additions, Languages languages) {
    Path folder = metadata.folder();
    List<Diagnostic> warnings = new ArrayList<>(metadata.warnings());
    DataFiles data =
        new DataFiles(
            folder.resolve("data"),
            additions.groups().stream().map(Group::name).toList(),
            metadata.isLegacy());
    warnings.addAll(data.warnings());
    PackageScoring scoring =
        new PackageScoring(
            metadata, DataNode.read(data.path(), data.testInputs(), metadata), additions.groups());
    PackagePrograms programs = new PackagePrograms(metadata, languages);
    Optional<CheckerConfig> checking = programs.checkerConfig(additions, scoring.scoreMode());
    if (checking.isEmpty()) {
      warnings.addAll(programs.unusedCheckers(additions));
    }
    DataSettings settings =
        new DataSettings(
            DataNode.read(data.path(), data.inputs(), metadata),
            metadata,
            additions.compare(),
            checking.isEmpty(),
            programs.validatorNames());
    List<Group> groups = StoredTests.addTo(scoring.groups(), data);
    List<TestSpec.Stored> validatorCases = data.validatorCases();
    Map<String, TestSettings> settingsByTest = settings.byTest(groups, validatorCases);
    TestSettings defaultSettings = settings.of(placeOfNewInputs(data, additions));

    List<ExampleSolution> examples = SubmissionsFolder.read(metadata, groups, warnings);
    SolutionRules solutions =
        new SolutionRules(
            languages,
            metadata.languages(),
            programs.included(),
            metadata.constants(),
            metadata.text().declared(),
            Optional.empty(),
            examples);
    List<DeclaredProgram> validators = programs.validators(warnings);
    if (!examples.isEmpty()
        && validators.isEmpty()
        && additions.input().equals(Problem.InputRules.NONE)) {
      warnings.add(
          new Diagnostic(
              Place.of(folder),
              "the package has no input validator that can be run, so its tests are not checked",
              "Add one to input_validators/, or declare 'input: format:' in tests.yaml."));
    }
    Optional<JudgingRules.TimeRule> timeRule =
        metadata
            .timeRule()
            .filter(rule -> examples.stream().anyMatch(ExampleSolution::mustBeAccepted));
    Optional<Charset> encoding = metadata.text().encodingOfTests(data.testFiles());
    Optional<Path> reference = additions.reference().or(() -> chooseReference(solutions));
    reference.flatMap(any -> data.outputsUsedAsAnswers()).ifPresent(warnings::add);
    Path generators = folder.resolve("generators");
    Stream.of(reference, additions.input().check(), Optional.of(generators))
        .flatMap(Optional::stream)
        .forEach(program -> metadata.text().examine(program, languages));
    warnings.addAll(metadata.text().warnings());
    String id = String.valueOf(folder.getFileName());
    return new Problem(
        id,
        metadata.name().orElse(id),
        folder,
        metadata.limits(!examples.isEmpty()),
        defaultSettings.compare().orElseThrow(),
        reference,
        generators,
        additions.input(),
        groups,
        additions.stress(),
        new JudgingRules(
            checking,
            validators,
            settingsByTest,
            defaultSettings,
            solutions,
            timeRule,
            validatorCases,
            encoding,
            warnings,
            ProblemSources.NONE));
  }

  /**
   * Returns an imaginary file whose settings apply to inputs that are not stored. Later groups
   * usually have looser constraints, so it lies in the last folder of tests.
   */
  private static Path placeOfNewInputs(DataFiles data, PackageAdditions additions) {
    List<Path> inputs = data.testInputs();
    return inputs.isEmpty() || !additions.groups().isEmpty()
        ? data.path().resolve("secret/.new.in")
        : inputs.get(inputs.size() - 1).resolveSibling(".new.in");
  }

  /** Chooses the model solution, or else the accepted solution in the most preferred language. */
  private static Optional<Path> chooseReference(SolutionRules solutions) {
    return solutions.submissions().stream()
        .filter(example -> example.mustBeAccepted() && solutions.languageOf(example).isPresent())
        .max(
            Comparator.comparing(ExampleSolution::model)
                .thenComparingInt(
                    example ->
                        REFERENCE_LANGUAGES.indexOf(
                            solutions.languageOf(example).orElseThrow().id())))
        .map(ExampleSolution::path);
  }
}
