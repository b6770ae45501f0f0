package dev.gauntlet.cli;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.MissingFile;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags by which {@code stress} does without a problem's folder, or replaces parts of one. */
final class ProblemOverrides {
  @Option(names = "--reference", paramLabel = "FILE", description = "A solution known to be right.")
  @Nullable String reference;

  @Option(
      names = "--generator",
      paramLabel = "FILE",
      description = "A program that takes a seed as its argument and prints one input.")
  @Nullable String generator;

  @Option(
      names = "--generator-args",
      paramLabel = "WORDS",
      description = "Other arguments for it, as in '{seed} {1..50}'.")
  @Nullable String generatorArguments;

  @Option(
      names = "--format",
      paramLabel = "FILE",
      description = "The declared input format, to make inputs from and to shrink by.")
  @Nullable String format;

  @Option(
      names = "--float-tolerance",
      paramLabel = "E",
      description = "Accept numbers within this absolute or relative error.")
  @Nullable Double tolerance;

  /** With no folder, case matters, as it does on most contest sites. */
  Problem alone(Invocation invocation) {
    if (reference == null || (generator == null && format == null)) {
      throw new BadInputException(
          Place.NOWHERE,
          "name a problem before the solution, or give --reference and --generator or --format",
          "See 'gauntlet stress --help'.");
    }
    Path here = invocation.workingDirectory();
    CompareOptions exact =
        new CompareOptions(true, false, OptionalDouble.empty(), OptionalDouble.empty());
    return over(
        invocation,
        new Problem(
            "stress",
            "stress",
            here,
            Limits.DEFAULT,
            exact,
            Optional.empty(),
            here,
            Problem.InputRules.NONE,
            List.of(),
            List.of(),
            JudgingRules.none(invocation.languages())));
  }

  Problem over(Invocation invocation, Problem base) {
    if (generator == null && generatorArguments != null) {
      throw new BadInputException(Place.NOWHERE, "--generator-args goes with --generator", "");
    }
    Optional<Path> ownGenerator = existing(invocation, generator);
    if (ownGenerator.filter(Files::isDirectory).isPresent()) {
      throw new BadInputException(Place.of(ownGenerator.get()), "--generator takes one file", "");
    }
    return new Problem(
        base.id(),
        base.name(),
        base.folder(),
        base.limits(),
        compare(base.compare()),
        existing(invocation, reference).or(base::reference),
        ownGenerator.orElse(base.generators()),
        existing(invocation, format).map(file -> rules(file, base.input())).orElse(base.input()),
        base.groups(),
        ownGenerator.map(file -> List.of(template(file))).orElse(base.stress()),
        base.rules());
  }

  /** These flags again, for a command that repeats this one. */
  List<String> flags() {
    List<String> words = new ArrayList<>();
    add(words, "--reference", reference);
    add(words, "--generator", generator);
    add(words, "--generator-args", generatorArguments);
    add(words, "--format", format);
    add(words, "--float-tolerance", tolerance);
    return words;
  }

  private static void add(List<String> words, String flag, @Nullable Object value) {
    if (value != null) {
      words.addAll(List.of(flag, value.toString()));
    }
  }

  private CompareOptions compare(CompareOptions base) {
    if (tolerance == null) {
      return base;
    }
    if (!Double.isFinite(tolerance) || tolerance < 0) {
      throw new BadInputException(
          Place.NOWHERE, "--float-tolerance must be 0 or more", "Try 1e-6.");
    }
    OptionalDouble both = OptionalDouble.of(tolerance);
    return new CompareOptions(base.caseSensitive(), base.spaceChangeSensitive(), both, both);
  }

  private CallTemplate template(Path file) {
    String words = generatorArguments == null ? GeneratorCall.SEED : generatorArguments.strip();
    GeneratorCall call =
        new GeneratorCall(file.getFileName().toString(), List.of(words.split("\\s+")));
    return new CallTemplate(call, Place.of(file));
  }

  private static Problem.InputRules rules(Path file, Problem.InputRules base) {
    try {
      String text = TextDecoder.decode(Files.readAllBytes(file));
      InputFormat parsed = InputFormat.parse(text, Place.of(file).at(1, 1));
      return new Problem.InputRules(text, Optional.of(parsed), base.check());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static Optional<Path> existing(Invocation invocation, @Nullable String name) {
    Optional<Path> path = Optional.ofNullable(name).map(invocation::resolve);
    if (path.isPresent() && !Files.exists(path.get())) {
      throw MissingFile.at(Place.NOWHERE, path.get());
    }
    return path;
  }
}
