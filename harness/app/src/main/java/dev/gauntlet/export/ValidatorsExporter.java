package dev.gauntlet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Writes the input_validators/ folder of an exported package: the problem's own validators, its
 * declared format translated to Python, and its input check.
 */
record ValidatorsExporter(
    Gauntlet gauntlet, Problem problem, StagedFolder staged, List<Diagnostic> warnings) {
  private static final String FOLDER = "input_validators";

  void write() {
    staged.copy(problem.folder().resolve(FOLDER), FOLDER);
    staged.copy(problem.folder().resolve("input_format_validators"), FOLDER);
    problem
        .input()
        .format()
        .ifPresent(
            format ->
                staged.write(
                    FOLDER + "/declared_format.py", python(problem.input().declaration(), format)));
    problem.input().check().ifPresent(this::writeCheck);
    for (DeclaredProgram validator : problem.rules().validators()) {
      Path parent = validator.path().resolveSibling("");
      boolean copied = parent.endsWith(FOLDER) || parent.endsWith("input_format_validators");
      Optional<Source> adapted = copied ? Optional.empty() : TestlibAdapter.validator(validator);
      if (!copied) {
        int index = problem.rules().validators().indexOf(validator);
        staged.write(
            FOLDER + "/validator" + (index == 0 ? "" : index + 1),
            adapted.orElse(validator.source()));
      }
      if (validator.givenByFlag()) {
        warnings.add(
            new Diagnostic(
                Place.of(validator.path()),
                "this validator accepts with exit code 0, but a package's must exit with 42",
                "Change its exit code in the package."));
      } else if (adapted.isEmpty() && DeclaredProgram.usesTestlib(validator.source())) {
        warnings.add(
            new Diagnostic(
                Place.of(validator.path()),
                "this validator uses testlib, which accepts with exit code 0, but other tools expect 42",
                "Use a testlib.h that is adapted to the ICPC format."));
      }
    }
    if (!staged.has(FOLDER)) {
      warnings.add(
          new Diagnostic(
              Place.of(problem.folder()),
              "the package has no input validator",
              "Declare 'input: format:' in tests.yaml."));
    }
  }

  static String python(String declaration, InputFormat format) {
    String quoted =
        declaration
            .lines()
            .map(line -> ("# " + line).stripTrailing() + "\n")
            .collect(Collectors.joining());
    return format.asPython(quoted);
  }

  private void writeCheck(Path path) {
    Source source =
        Source.read(path, problem.limits().generous().sourceBytes(), gauntlet.languages());
    // It is compiled without the generators' toolkit, because other tools do not have that.
    if (gauntlet.compile(source) instanceof Program check
        && check.language().isJava()
        && !check.entry().equals("Main")
        && !source.files().containsKey("Main.java")) {
      staged.write(FOLDER + "/input_check", source);
      staged.write(
          FOLDER + "/input_check/Main.java",
          resource("Main.java").replace("@CHECK@", check.entry()));
    } else {
      warnings.add(
          new Diagnostic(
              Place.of(path),
              "this input check was left out of the package",
              "To be exported, it must be in Java, need no toolkit, and not be called Main."));
    }
  }

  static String resource(String name) {
    try (InputStream in = ValidatorsExporter.class.getResourceAsStream("/export/" + name)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
