package dev.gauntlet.problem.icpc;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.io.Folders;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.CheckerConfig.CheckerProgram;
import dev.gauntlet.problem.CheckerConfig.Protocol;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.icpc.PackageAdditions.NamedChecker;
import dev.gauntlet.program.Source;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a package's validators, checkers and included files, in the folders of any version. */
record PackagePrograms(ProblemYaml metadata, Languages languages) {
  private static final Pattern CHECKER_NAME =
      Pattern.compile("(?i)(check|checkers?|chk|spj|interactor|output[-_]validators?)(\\..*)?");

  private List<Path> inputValidators() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(name -> Folders.entries(metadata.folder().resolve(name)).stream())
        .filter(this::isProgram)
        .toList();
  }

  /** Real packages keep headers and notes beside their programs. */
  private boolean isProgram(Path path) {
    String name = String.valueOf(path.getFileName());
    boolean header = languages.isSourceFile(name);
    return Files.isDirectory(path)
        || languages.canStart(name)
        || !(header || name.matches("(?i)readme.*|.*\\.(md|txt)"));
  }

  private DeclaredProgram read(Path path) {
    Source source =
        DeclaredProgram.read(path, metadata.folder(), metadata.constants(), languages).source();
    return new DeclaredProgram(path, metadata.text().declare(path, source));
  }

  /** Returns the names of all input validators. Settings may also name one that cannot be run. */
  List<String> validatorNames() {
    return inputValidators().stream()
        .flatMap(path -> DeclaredProgram.names(path).stream())
        .toList();
  }

  /**
   * Returns the input validators that can be run. Any other gets only a warning, because the tests
   * were validated when the package was made.
   */
  List<DeclaredProgram> validators(List<Diagnostic> warnings) {
    List<DeclaredProgram> runnable = new ArrayList<>();
    for (Path path : inputValidators()) {
      DeclaredProgram validator = read(path);
      validator
          .whyNotRunnable(languages)
          .ifPresentOrElse(
              why ->
                  warnings.add(
                      new Diagnostic(
                          Place.of(path), "this input validator is not run: " + why, "")),
              () -> runnable.add(validator));
    }
    return runnable;
  }

  Optional<CheckerConfig> checkerConfig(
      PackageAdditions additions, CheckerConfig.ScoreMode scores) {
    for (String part : List.of("static_validator", "graders")) {
      if (!Folders.entries(metadata.folder().resolve(part)).isEmpty()) {
        throw YamlValues.unsupported(
            Place.of(metadata.folder().resolve(part)),
            part.equals("graders") ? "a custom grader" : "static validation");
      }
    }
    Limits limits = metadata.checkerLimits();
    List<Path> own = outputValidators();
    Optional<CheckerProgram> interactor = additions.interactor().map(this::readChecker);
    List<CheckerProgram> checkers =
        new ArrayList<>(additions.checker().map(this::readChecker).stream().toList());
    if (!own.isEmpty() && (interactor.isPresent() || !checkers.isEmpty())) {
      if (Stream.concat(additions.checker().stream(), additions.interactor().stream())
          .noneMatch(named -> named.path().startsWith(own.get(0)))) {
        throw new BadInputException(
            Place.of(own.get(0)), "tests.yaml names a different checker", "Keep one of the two.");
      }
    } else if (metadata.isInteractive() && own.size() == 1) {
      interactor = Optional.of(readChecker(new NamedChecker(own.get(0))));
    } else {
      own.forEach(path -> checkers.add(readChecker(new NamedChecker(path))));
    }
    requireConsistent(checkers, interactor);
    return checkers.isEmpty() && interactor.isEmpty()
        ? Optional.empty()
        : Optional.of(new CheckerConfig(checkers, interactor, scores, limits));
  }

  private void requireConsistent(
      List<CheckerProgram> checkers, Optional<CheckerProgram> interactor) {
    Place place = Place.of(metadata.folder().resolve(ProblemYaml.FILE));
    if (metadata.isInteractive() && interactor.isEmpty()) {
      throw new BadInputException(
          place,
          "an interactive problem needs exactly one interactor",
          "Put it in output_validator/, or name it as 'interactor' in tests.yaml.");
    }
    if (metadata.validation().contains("custom") && checkers.isEmpty() && interactor.isEmpty()) {
      throw new BadInputException(
          place, "'validation: custom' needs a checker", "Put it in output_validators/.");
    }
    if (checkers.isEmpty() && interactor.isEmpty()) {
      refuseDomjudgeProgram("special_compare", "compare", "checker");
    }
    if (interactor.isEmpty()) {
      refuseDomjudgeProgram("special_run", "run", "interactor");
    }
    if (!checkers.isEmpty()
        && interactor.filter(one -> one.protocol() == Protocol.ICPC).isPresent()) {
      throw new BadInputException(
          Place.of(metadata.folder().resolve("tests.yaml")),
          "an ICPC interactor leaves no output for a checker",
          "Remove 'checker'.");
    }
  }

  /** These keys name a program that is stored on a DOMjudge server, and not in the package. */
  private void refuseDomjudgeProgram(String key, String builtIn, String role) {
    Optional<YamlNode> name = metadata.domjudge(key).filter(value -> !value.text().equals(builtIn));
    if (name.isPresent()) {
      throw name.get()
          .error(
              "'"
                  + key
                  + "' names the "
                  + role
                  + " '"
                  + name.get().text()
                  + "', which the package lacks",
              "Copy its source from DOMjudge and name it as '"
                  + role
                  + "' in tests.yaml, or remove the key.");
    }
  }

  /** Warns about files that look like a checker, for a problem that uses the default checker. */
  List<Diagnostic> unusedCheckers(PackageAdditions additions) {
    return Folders.entries(metadata.folder()).stream()
        .filter(path -> CHECKER_NAME.matcher(String.valueOf(path.getFileName())).matches())
        .filter(path -> Files.isRegularFile(path) || !Folders.entries(path).isEmpty())
        .filter(path -> additions.input().check().filter(check -> check.startsWith(path)).isEmpty())
        .map(
            path ->
                new Diagnostic(
                    Place.of(path),
                    "this looks like a checker, but the default checker is used",
                    "To use it, name it as 'checker' or 'interactor' in tests.yaml."))
        .toList();
  }

  private List<Path> outputValidators() {
    Path single = metadata.folder().resolve("output_validator");
    List<Path> inside = Folders.entries(single);
    List<Path> several =
        Folders.entries(metadata.folder().resolve("output_validators")).stream()
            .filter(this::isProgram)
            .toList();
    if (!several.isEmpty()
        && (!inside.isEmpty() || metadata.version() == ProblemYaml.Version.CURRENT)) {
      throw new BadInputException(
          Place.of(metadata.folder().resolve("output_validators")),
          "this folder belongs to the legacy format",
          "Keep the checker in output_validator/ alone.");
    }
    List<Path> found =
        inside.isEmpty()
            ? several
            : inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside : List.of(single);
    boolean unwanted =
        metadata.validation().contains("default")
            || (metadata.isLegacy()
                && !several.isEmpty()
                && metadata.validation().isEmpty()
                && !metadata.isInteractive());
    if (unwanted && !found.isEmpty()) {
      throw new BadInputException(
          Place.of(found.get(0)),
          "problem.yaml asks for the default checker, not this one",
          "Add 'validation: custom' to it, or remove the checker.");
    }
    return found;
  }

  private CheckerProgram readChecker(NamedChecker declared) {
    DeclaredProgram program = read(declared.path());
    program
        .whyNotRunnable(languages)
        .ifPresent(
            why -> {
              throw new BadInputException(
                  Place.of(program.path()),
                  "this checker cannot be run: " + why,
                  "Give it as source files in one language. See docs/packages.md.");
            });
    return new CheckerProgram(program, declared.protocol(), declared.maxPoints());
  }

  Map<String, Source> included() {
    Map<String, Source> included = new HashMap<>();
    for (Path path : Folders.entries(metadata.folder().resolve("include"))) {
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
