package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.Group;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.Finding.Kind;
import dev.gauntlet.verify.solution.ExpectationRules;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges the reference and the labelled solutions, and holds each to its label. */
record SolutionChecks(Gauntlet gauntlet, Suite suite) {
  private static final int MAX_MESSAGE = 600;

  JudgedSolution judge(LabelledSolution solution) {
    List<Group> groups = suite.problem().groups();
    Compilation compiled;
    try {
      compiled = gauntlet.compile(suite.problem(), suite.problem().readSolution(solution.path()));
    } catch (JudgeFailureException fault) {
      Result result =
          Result.untested(groups, Verdict.JE, String.valueOf(fault.getMessage()), Place.NOWHERE);
      return new JudgedSolution(solution, Optional.empty(), result);
    } catch (BadInputException unreadable) {
      Diagnostic why = unreadable.diagnostics().get(0);
      compiled = new Compilation.Failure(why.message() + ". " + why.remedy(), Place.NOWHERE);
    }
    if (compiled instanceof Compilation.Failure failure) {
      Result result = Result.untested(groups, Verdict.CE, failure.message(), failure.place());
      return new JudgedSolution(solution, Optional.empty(), result);
    }
    return judge(solution, (Program) compiled);
  }

  /** Going on with the next group fills the table, without waiting out every slow test. */
  JudgedSolution judge(LabelledSolution solution, Program program) {
    if (solution.submission().isPresent()) {
      // The format's rules are about every test.
      Result all = gauntlet.judge(suite, program, Extent.ALL_TESTS);
      return new JudgedSolution(solution, Optional.of(program), all);
    }
    List<TestResult> results = new ArrayList<>();
    List<TestCase> left = suite.tests();
    while (!left.isEmpty()) {
      Result part = gauntlet.judge(suite.withTests(left), program, Extent.FIRST_FAILURE);
      results.addAll(part.tests());
      left = left.subList(part.tests().size(), left.size());
      Optional<TestResult> failure = part.failure().filter(test -> settles(solution.label(), test));
      if (failure.isPresent()) {
        left = left.stream().filter(test -> !test.group().equals(failure.get().group())).toList();
      }
    }
    return new JudgedSolution(
        solution, Optional.of(program), Result.of(suite.problem().groups(), results));
  }

  private static boolean settles(Label label, TestResult failure) {
    boolean tolerated = label.permits(Verdict.AC) && label.permits(failure.verdict());
    return !tolerated && !JudgedSolution.isNarrowMiss(failure);
  }

  Optional<Finding> ofSolution(JudgedSolution judged) {
    Result result = judged.result();
    if (result.verdict() == Verdict.JE) {
      return Optional.of(fault(judged));
    }
    if (judged.kept()) {
      return Optional.empty();
    }
    Optional<TestResult> offence = judged.offence();
    Place place =
        Place.inProgram(
            judged.solution().path(), offence.map(TestResult::place).orElse(result.place()));
    String message =
        "expected "
            + judged.expectation()
            + ", but got "
            + judged
                .breach()
                .map(ExpectationRules.Breach::got)
                .or(() -> offence.map(SolutionChecks::describe))
                .orElse(result.verdict().name());
    if (judged.missedNarrowly()) {
      return Optional.of(
          Finding.warning(
              Kind.CLOSE_TIMING,
              place,
              message + ", too near the time limit to tell",
              "Change the limit or the largest tests, or move the solution to borderline/."));
    }
    return Optional.of(Finding.error(Kind.WRONG_VERDICT, place, message, remedy(judged)));
  }

  private String remedy(JudgedSolution judged) {
    Label label = judged.solution().label();
    if (judged.result().verdict() == Verdict.CE) {
      return SafeText.clip(judged.result().message().strip(), MAX_MESSAGE)
          + "\nMend it. A solution of several files needs a folder of its own.";
    }
    if (judged.solution().submission().isPresent()) {
      return "Mend it, move it, or say what it does in submissions/submissions.yaml."
          + judged.offence().map(test -> "\n" + howToSee(test)).orElse("");
    }
    if (judged.result().verdict() == Verdict.AC) {
      List<String> hunt = new ArrayList<>(List.of("gauntlet", "stress", folder()));
      hunt.add(Place.of(judged.solution().path()).file());
      if (label.mustBeTooSlow()) {
        hunt.addAll(List.of("--worst", label.name().startsWith("memory") ? "memory" : "time"));
      }
      int declared = suite.problem().groups().stream().mapToInt(g -> g.tests().size()).sum();
      return suite.tests().size() < declared
          ? "Mend the broken tests first: they were left out, and one of them may catch it."
          : "Add a test that catches it. To look for one: " + ShellCommand.command(hunt);
    }
    String advice = "Mend the solution, or move it to the folder of its verdict.";
    if (label.mustBeAccepted() && !label.equals(Label.ACCEPTED) && !label.name().isEmpty()) {
      List<String> known = Label.KNOWN.stream().map(Label::name).toList();
      advice =
          "'"
              + label.name()
              + "' is not a label, so its solutions must be accepted. "
              + Suggestions.among(label.name(), known);
    }
    return advice + judged.offence().map(test -> "\n" + howToSee(test)).orElse("");
  }

  /** A reference may be slow, so long as another solution shows that the limits can be met. */
  Optional<Finding> ofReference(JudgedSolution reference, boolean anotherIsAccepted) {
    if (reference.result().verdict() == Verdict.JE) {
      return Optional.of(fault(reference));
    }
    List<TestResult> failures =
        reference.result().tests().stream().filter(t -> t.verdict() != Verdict.AC).toList();
    Optional<TestResult> wrong =
        failures.stream()
            .filter(test -> test.verdict() != Verdict.TLE && test.verdict() != Verdict.MLE)
            .findFirst();
    if (failures.isEmpty()) {
      return Optional.empty();
    }
    TestResult test = wrong.or(reference::offence).orElseThrow();
    Place place = Place.inProgram(reference.solution().path(), test.place());
    String message = "the reference got " + describe(test);
    if (wrong.isPresent()) {
      String remedy =
          answerFile(test)
              .map(file -> "Mend the reference, or the answer in " + Place.of(file) + ".")
              .orElse("It gave this test its answer, so make it do the same on every run.");
      return Optional.of(
          Finding.error(Kind.REFERENCE_FAILS, place, message, remedy + "\n" + howToSee(test)));
    }
    String remedy = "Make it fit the limits, or raise them in problem.yaml.";
    return Optional.of(
        anotherIsAccepted || reference.missedNarrowly()
            ? Finding.warning(Kind.REFERENCE_FAILS, place, message, remedy)
            : Finding.error(Kind.REFERENCE_FAILS, place, message, remedy));
  }

  private Optional<Path> answerFile(TestResult result) {
    for (TestCase test : suite.tests()) {
      if (test.name().equals(result.name()) && test.spec() instanceof TestSpec.Stored stored) {
        return stored.answer();
      }
    }
    return Optional.empty();
  }

  private String howToSee(TestResult test) {

    return "To see the test: "
        + ShellCommand.command(List.of("gauntlet", "show", folder(), test.name()));
  }

  private String folder() {
    return Place.of(suite.problem().folder()).file();
  }

  private static Finding fault(JudgedSolution judged) {
    Place place = Place.of(judged.solution().path());
    return Finding.fault(new Diagnostic(place, judged.result().message(), "Run it again."));
  }

  static String describe(TestResult test) {
    return test.verdict() + " on " + test.name() + " (" + test.message() + ")";
  }
}
