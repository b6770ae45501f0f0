package dev.gauntlet.verify;

import dev.gauntlet.cache.Content;
import dev.gauntlet.compare.Difference;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.suite.NamedInput;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Tries a package's validators and checker on the cases that it keeps for that. */
record ValidatorChecks(ProblemPrograms tools) {
  List<Finding> findings() {
    return tools.problem().rules().validatorCases().stream()
        .flatMap(trial -> check(trial).stream())
        .toList();
  }

  private Optional<Finding> check(TestSpec.Stored trial) {
    Content input = read(trial.input());
    if (trial.name().startsWith("invalid_input")) {
      return tools
              .validate(
                  NamedInput.of(trial.name(), input), tools.problem().rules().settingsOf(trial))
              .isPresent()
          ? Optional.empty()
          : Optional.of(error(trial.input(), "no input validator rejects this input"));
    }
    if (trial.name().startsWith("invalid_answer") || tools.problem().interactive()) {
      return Optional.of(
          Finding.warning(
              Finding.Kind.NOT_JUDGED,
              trial.place(),
              "this kind of case is not supported, and was not tried",
              ""));
    }
    Path output = Path.of(trial.input().toString().replaceFirst("in$", "out"));
    TestCase test =
        new TestCase(
            trial, "", input, trial.answer().map(ValidatorChecks::read).orElse(Content.empty()));
    Optional<Difference> difference =
        tools.checker().check(test, read(output).bytes()).difference();
    if (trial.name().startsWith("valid_output")) {
      return difference.map(
          why -> error(output, "the checker rejects this output: " + why.message()));
    }
    return difference.isPresent()
        ? Optional.empty()
        : Optional.of(error(output, "the checker accepts this output"));
  }

  private static Finding error(Path file, String message) {
    return Finding.error(
        Finding.Kind.MISJUDGED_CASE,
        Place.of(file),
        message,
        "Mend that program, or move the case.");
  }

  private static Content read(Path file) {
    try {
      return Content.of(Files.readAllBytes(file));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
