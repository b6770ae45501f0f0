package dev.gauntlet.cli;

import dev.gauntlet.compare.CompareOptions;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.io.TextDecoder;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.problem.CallTemplate;
import dev.gauntlet.problem.GeneratorCall;
import dev.gauntlet.problem.JudgingRules;
import dev.gauntlet.problem.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code stress} that replace parts of a problem, or stand in for a whole one. */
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
      names = "--checker",
      paramLabel = "FILE",
      description = "A program that checks each output, for a problem with several right answers.")
  @Nullable String checker;

  @Option(
      names = "--validator",
      paramLabel = "FILE",
      description = "A program that says whether an input is valid.")
  @Nullable String validator;

  @Option(
      names = "--float-tolerance",
      paramLabel = "E",
      description = "Accept numbers within this absolute or relative error.")
  @Nullable Double tolerance;

  /**
   * Builds a problem from the flags alone. Letter case matters in its output, as on most contest
   * sites.
   */
  Problem standaloneProblem(Invocation invocation, Optional<Charset> encoding) {
    Usage.require(
        makesInputs(),
        "name a problem before the solution, or give --generator or --format",
        "See 'gauntlet stress --help'.");
    Path here = invocation.workingDirectory();

    return applyTo(
        invocation,
        new Problem(
            "stress",
            "stress",
            here,
            Limits.DEFAULT,
            CompareOptions.EXACT_TOKENS,
            Optional.empty(),
            here,
            Problem.InputRules.NONE,
            List.of(),
            List.of(),
            JudgingRules.none(invocation.languages())),
        encoding);
  }

  Problem applyTo(Invocation invocation, Problem base, Optional<Charset> encoding) {
    Usage.require(
        generator != null || generatorArguments == null,
        "--generator-args goes with --generator",
        "");
    Optional<Path> generatorFile = invocation.existing(generator);
    if (generatorFile.filter(Files::isDirectory).isPresent()) {
      throw new BadInputException(Place.of(generatorFile.get()), "--generator takes one file", "");
    }
    Problem problem =
        new Problem(
            base.id(),
            base.name(),
            base.folder(),
            base.limits(),
            compare(base.compare()),
            invocation.existing(reference).or(base::reference),
            generatorFile.orElse(base.generators()),
            invocation
                .existing(format)
                .map(file -> inputRules(invocation, file, base.input(), encoding))
                .orElse(base.input()),
            base.groups(),
            generatorFile.map(file -> List.of(template(file))).orElse(base.stress()),
            rules(invocation, base),
            base.library());
    boolean namesProgram = reference != null || generator != null;
    return namesProgram
        ? encoding.map(problem::withEncodingOfAllPrograms).orElse(problem)
        : problem;
  }

  /** Whether these flags can make inputs with no problem. A testlib validator can. */
  boolean makesInputs() {
    return generator != null || format != null || validator != null;
  }

  /** Returns the programs that these flags name. */
  Stream<Path> programs(Invocation invocation) {
    return Stream.of(reference, generator).flatMap(name -> invocation.existing(name).stream());
  }

  private JudgingRules rules(Invocation invocation, Problem base) {
    Usage.require(
        checker == null || tolerance == null,
        "--float-tolerance has no effect on a checker",
        "Give only one of the two.");
    JudgingRules rules =
        invocation.readChecker(checker, base).map(base::withChecker).orElse(base).rules();
    return invocation.readProgram(validator).map(rules::withValidator).orElse(rules);
  }

  private CompareOptions compare(CompareOptions base) {
    if (tolerance == null) {
      return base;
    }
    Usage.require(
        Double.isFinite(tolerance) && tolerance >= 0,
        "--float-tolerance must be 0 or more",
        "Try 1e-6.");
    return base.withTolerance(tolerance);
  }

  private CallTemplate template(Path file) {
    String words = generatorArguments == null ? GeneratorCall.SEED : generatorArguments.strip();
    GeneratorCall call =
        new GeneratorCall(file.getFileName().toString(), List.of(words.split("\\s+")));
    return new CallTemplate(call, Place.of(file));
  }

  /** Returns the rules with their format replaced by the declaration in a file. */
  static Problem.InputRules inputRules(
      Invocation invocation, Path file, Problem.InputRules base, Optional<Charset> declared) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      TextDecoder.Encoding encoding = TextDecoder.encodingOf(bytes, declared);
      invocation.warn(encoding.warning(Place.of(file), "--encoding").stream().toList());
      String text = encoding.decode(bytes);
      InputFormat parsed = InputFormat.parse(text, Place.of(file).at(1, 1));
      return new Problem.InputRules(text, Optional.of(parsed), base.check());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
