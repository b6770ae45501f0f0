package dev.gauntlet.verify.check;

import static dev.gauntlet.report.FindingKind.MISJUDGED_CASE;
import static dev.gauntlet.report.FindingKind.NOT_JUDGED;

import dev.gauntlet.cache.Content;
import dev.gauntlet.compare.Difference;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.TestSettings;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.report.Finding;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Runs an ICPC package's validators and checker on the valid and invalid cases that it provides.
 */
public record ValidatorChecks(ProblemPrograms programs) {
  public List<Finding> findings() {
    return programs.problem().rules().validatorCases().stream()
        .flatMap(spec -> check(spec).stream())
        .toList();
  }

  private Optional<Finding> check(TestSpec.Stored spec) {
    Content input = read(spec.input());
    if (spec.name().startsWith("invalid_input")) {
      TestSettings settings = programs.problem().rules().settingsOf(spec);
      boolean rejected = programs.validate(NamedInput.of(spec.name(), input), settings).isPresent();
      return rejected
          ? Optional.empty()
          : Optional.of(error(spec.input(), "no input validator rejects this input"));
    }
    if (spec.name().startsWith("invalid_answer") || programs.problem().interactive()) {
      return Optional.of(
          NOT_JUDGED.warning(
              spec.place(), "this kind of case is not supported, and was not tried", ""));
    }
    Path output = Path.of(spec.input().toString().replaceFirst("(?i)in$", "out"));
    TestCase test =
        new TestCase(
            spec, "", input, spec.answer().map(ValidatorChecks::read).orElse(Content.empty()));
    Optional<Difference> difference =
        programs.checker().check(test, read(output).bytes()).difference();
    if (spec.name().startsWith("valid_output")) {
      return difference.map(
          reason -> error(output, "the checker rejects this output: " + reason.message()));
    }
    return difference.isPresent()
        ? Optional.empty()
        : Optional.of(error(output, "the checker accepts this output"));
  }

  private static Finding error(Path file, String message) {
    return MISJUDGED_CASE.error(Place.of(file), message, "Fix that program, or move the case.");
  }

  private static Content read(Path file) {
    try {
      return Content.of(Files.readAllBytes(file));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
