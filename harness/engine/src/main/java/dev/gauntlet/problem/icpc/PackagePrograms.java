package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.testsyaml.TestsYamlReader;
import dev.gauntlet.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a package's validators, checkers and included files, wherever its version keeps them. */
public record PackagePrograms(Path folder, ProblemYaml metadata, Languages languages) {
  private List<Path> inputValidators() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(name -> Folders.entries(folder.resolve(name)).stream())
        .filter(this::isProgram)
        .toList();
  }

  /** Headers and notes lie beside the programs in real packages. */
  private boolean isProgram(Path path) {
    String name = String.valueOf(path.getFileName());
    boolean header = languages.isSourceFile(name);
    return Files.isDirectory(path)
        || languages.canStart(name)
        || !(header || name.matches("(?i)readme.*|.*\\.(md|txt)"));
  }

  private DeclaredProgram read(Path path) {
    Map<String, byte[]> files = DeclaredProgram.filesOf(path, folder);
    languages
        .headersBeside(path)
        .forEach(header -> files.putAll(DeclaredProgram.filesOf(header, folder)));
    return new DeclaredProgram(path, metadata.constants().fill(Source.of(files)));
  }

  /** Also of those that cannot be run, since the package may give them arguments. */
  public List<String> validatorNames() {
    return inputValidators().stream()
        .flatMap(path -> new DeclaredProgram(path, Source.of(Map.of())).names().stream())
        .toList();
  }

  /** The tests were validated when the package was made, so one that cannot run only warns. */
  public List<DeclaredProgram> validators(List<Diagnostic> warnings) {
    List<DeclaredProgram> runnable = new ArrayList<>();
    for (Path path : inputValidators()) {
      DeclaredProgram validator = read(path);
      validator
          .obstacle(languages)
          .ifPresentOrElse(
              why ->
                  warnings.add(
                      new Diagnostic(
                          Place.of(path), "this input validator is not run: " + why, "")),
              () -> runnable.add(validator));
    }
    return runnable;
  }

  public Optional<CheckerConfig> checking(TestsYamlReader tests, CheckerConfig.ScoreMode scores) {
    for (String part : List.of("static_validator", "graders")) {
      if (!Folders.entries(folder.resolve(part)).isEmpty()) {
        throw YamlValues.unsupported(
            Place.of(folder.resolve(part)),
            part.equals("graders") ? "a custom grader" : "static validation");
      }
    }
    Limits limits = metadata.checkerLimits();
    List<Path> own = outputValidators();
    Optional<CheckerConfig.CheckerProgram> interactor = tests.interactor().map(this::decider);
    List<CheckerConfig.CheckerProgram> checkers =
        new ArrayList<>(tests.checker().map(this::decider).stream().toList());
    if (!own.isEmpty() && (interactor.isPresent() || !checkers.isEmpty())) {
      if (Stream.concat(tests.checker().stream(), tests.interactor().stream())
          .noneMatch(named -> named.program().startsWith(own.get(0)))) {
        throw new BadInputException(
            Place.of(own.get(0)),
            "tests.yaml names another checker than this one",
            "Keep one of the two.");
      }
    } else if (metadata.interactive() && own.size() == 1) {
      interactor =
          Optional.of(
              decider(new TestsYamlReader.Declared(own.get(0), CheckerConfig.Protocol.ICPC)));
    } else {
      own.forEach(
          path ->
              checkers.add(
                  decider(new TestsYamlReader.Declared(path, CheckerConfig.Protocol.ICPC))));
    }
    requireConsistent(checkers, interactor);
    return checkers.isEmpty() && interactor.isEmpty()
        ? Optional.empty()
        : Optional.of(new CheckerConfig(checkers, interactor, scores, limits));
  }

  private void requireConsistent(
      List<CheckerConfig.CheckerProgram> checkers,
      Optional<CheckerConfig.CheckerProgram> interactor) {
    Place place = Place.of(folder.resolve("problem.yaml"));
    if (metadata.interactive() && interactor.isEmpty()) {
      throw new BadInputException(
          place,
          "an interactive problem needs exactly one interactor",
          "Put it in output_validator/, or name it as 'interactor' in tests.yaml.");
    }
    if (metadata.validation().contains("custom") && checkers.isEmpty() && interactor.isEmpty()) {
      throw new BadInputException(
          place, "'validation: custom' needs a checker", "Put it in output_validators/.");
    }
    if (!checkers.isEmpty()
        && interactor.filter(one -> one.protocol() == CheckerConfig.Protocol.ICPC).isPresent()) {
      throw new BadInputException(
          Place.of(folder.resolve("tests.yaml")),
          "an ICPC interactor leaves no output for a checker",
          "Remove 'checker'.");
    }
  }

  private List<Path> outputValidators() {
    Path single = folder.resolve("output_validator");
    List<Path> inside = Folders.entries(single);
    List<Path> several =
        Folders.entries(folder.resolve("output_validators")).stream()
            .filter(this::isProgram)
            .toList();
    if (!several.isEmpty()
        && (!inside.isEmpty() || metadata.version() == ProblemYaml.Version.CURRENT)) {
      throw new BadInputException(
          Place.of(folder.resolve("output_validators")),
          "this folder belongs to the legacy format",
          "Keep the checker in output_validator/ alone.");
    }
    List<Path> found =
        inside.isEmpty()
            ? several
            : inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside : List.of(single);
    boolean unwanted =
        metadata.validation().contains("default")
            || (metadata.legacy()
                && !several.isEmpty()
                && metadata.validation().isEmpty()
                && !metadata.interactive());
    if (unwanted && !found.isEmpty()) {
      throw new BadInputException(
          Place.of(found.get(0)),
          "problem.yaml asks for the default checker, not this one",
          "Add 'validation: custom' to it, or remove the checker.");
    }
    return found;
  }

  private CheckerConfig.CheckerProgram decider(TestsYamlReader.Declared declared) {
    DeclaredProgram program = read(declared.program());
    program
        .obstacle(languages)
        .ifPresent(
            why -> {
              throw new BadInputException(
                  Place.of(program.path()),
                  "this checker cannot be run: " + why,
                  "Give it as source files in one language. See docs/packages.md.");
            });
    return new CheckerConfig.CheckerProgram(program, declared.protocol());
  }

  public Map<String, Source> included() {
    Map<String, Source> included = new HashMap<>();
    for (Path path : Folders.entries(folder.resolve("include"))) {
      if (!Files.isDirectory(path)) {
        throw new BadInputException(
            Place.of(path),
            "this file is included for no language",
            "Move it to include/default/, or to a folder such as include/cpp/.");
      }
      included.put(String.valueOf(path.getFileName()), read(path).source());
    }
    return included;
  }
}
