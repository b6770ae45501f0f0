package dev.gauntlet.cli;

import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The FORMAT argument of the {@code format} commands: a file with a declaration, or a problem. */
final class FormatArgument {
  @Parameters(
      index = "0",
      paramLabel = "FORMAT",
      description = "A file with a declaration, or a problem that has one.")
  String name = "";

  @Mixin EncodingOption encoding = new EncodingOption();

  InputFormat load(Invocation invocation) {
    Path path = invocation.resolve(name);
    if (path.endsWith("tests.yaml")) {
      return ofProblem(invocation, String.valueOf(path.getParent()));
    }
    if (name.endsWith(".txt") && !Files.exists(path)) {
      throw MissingFile.at(Place.NOWHERE, path);
    }
    boolean isFile = Files.exists(path) && !Files.isDirectory(path);
    if (!isFile || name.matches("(?i)(.*/)?(problem\\.(yaml|xml)|init\\.yml)|.*\\.(zip|kpp)")) {
      return ofProblem(invocation, name);
    }
    return ProblemOverrides.inputRules(
            invocation, path, Problem.InputRules.NONE, encoding.charset())
        .format()
        .orElseThrow();
  }

  private static InputFormat ofProblem(Invocation invocation, String name) {
    Problem problem = invocation.catalog().load(name, invocation.languages());
    if (problem.input().format().isEmpty()) {
      throw new BadInputException(
          Place.NOWHERE,
          problem.id() + " declares no input format",
          "Add input.format to its tests.yaml, or name a file with a declaration.");
    }
    if (problem.input().check().isPresent() || !problem.rules().validators().isEmpty()) {
      invocation
          .terminal()
          .note("note: only the format is used here; the problem's own input check is not run");
    }
    return problem.input().format().get();
  }
}
