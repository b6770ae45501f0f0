package dev.gauntlet.problem.dmoj;

import static dev.gauntlet.problem.dmoj.DmojReader.value;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CheckerConfig;
import dev.gauntlet.problem.DeclaredProgram;
import dev.gauntlet.problem.reading.ProblemBuilder;
import dev.gauntlet.yaml.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Reads the key 'checker', which is a name, or a mapping of 'name' and 'args'. */
final class DmojCheckers {
  private static final OptionalDouble NONE = OptionalDouble.empty();

  private DmojCheckers() {}

  private static String nameOf(YamlNode checker) {
    return checker instanceof YamlNode.Mapping
        ? checker.allowOnly(List.of("name", "args")).require("name").text()
        : checker.text();
  }

  private static YamlNode argumentsOf(YamlNode checker, String... known) {
    Optional<YamlNode> given =
        checker instanceof YamlNode.Mapping ? checker.get("args") : Optional.empty();
    return given.orElse(new YamlNode.Empty(checker.place(), "args")).allowOnly(List.of(known));
  }

  static boolean isBridged(YamlNode checker) {
    return nameOf(checker).equals("bridged");
  }

  /** Returns the options with which the default checker decides as one of DMOJ's does. */
  static CompareOptions builtIn(YamlNode checker) {
    String name = nameOf(checker);
    return switch (name) {
      case "standard" -> CompareOptions.SAME_LINES;
      case "identical" -> new CompareOptions(true, true, NONE, NONE);
      case "rstripped" -> {
        argumentsOf(checker);
        yield new CompareOptions(true, false, true, NONE, NONE);
      }
      case "floatsabs" -> floats(argumentsOf(checker, "precision"), "absolute");
      case "floatsrel" -> floats(argumentsOf(checker, "precision"), "relative");
      case "floats" -> {
        YamlNode arguments = argumentsOf(checker, "precision", "error_mode");
        yield floats(
            arguments,
            value(arguments, "error_mode")
                .map(mode -> mode.oneOf(List.of("default", "absolute", "relative")))
                .orElse("default"));
      }
      default ->
          throw ProblemBuilder.unsupported(
              checker.place(),
              "the checker '" + name + "'",
              "Use standard, identical, rstripped, floats, floatsabs or floatsrel, or for the"
                  + " whole problem a bridged checker of the type testlib.");
    };
  }

  private static CompareOptions floats(YamlNode arguments, String mode) {
    long digits = value(arguments, "precision").map(number -> number.integer(0, 300)).orElse(6L);
    OptionalDouble tolerance = OptionalDouble.of(Double.parseDouble("1e-" + digits));
    return CompareOptions.SAME_LINES.withTolerances(
        mode.equals("relative") ? NONE : tolerance, mode.equals("absolute") ? NONE : tolerance);
  }

  static CheckerConfig bridged(YamlNode checker, ProblemBuilder problem, Limits limits) {
    YamlNode arguments =
        argumentsOf(
            checker,
            "files",
            "lang",
            "type",
            "feedback",
            "time_limit",
            "memory_limit",
            "compiler_time_limit");
    String type = value(arguments, "type").map(YamlNode::text).orElse("default");
    if (!type.equals("testlib")) {
      throw ProblemBuilder.unsupported(
          checker.place(), "a bridged checker of the type '" + type + "'", "Use the type testlib.");
    }
    YamlNode files = arguments.require("files");
    List<Path> sources =
        (files instanceof YamlNode.Scalar ? List.of(files) : files.items())
            .stream()
                .filter(file -> !file.text().endsWith(".h"))
                .map(file -> problem.requireFile(file.text(), file.place()))
                .toList();
    if (sources.size() != 1) {
      throw ProblemBuilder.unsupported(
          files.place(), "a checker that is not one source file and its headers", "");
    }
    DeclaredProgram program = problem.readProgram(sources.get(0));
    if (ProblemBuilder.givesPoints(program)) {
      throw ProblemBuilder.unsupported(
          files.place(), "a bridged checker that gives points (quitp)", "");
    }
    return new CheckerConfig(
        List.of(
            new CheckerConfig.CheckerProgram(
                program, CheckerConfig.Protocol.TESTLIB, Optional.empty())),
        Optional.empty(),
        CheckerConfig.ScoreMode.UNUSED,
        limits.generous());
  }
}
