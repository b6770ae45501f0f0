package dev.gauntlet.verify.check;

import static dev.gauntlet.report.FindingKind.CLOSE_TIMING;
import static dev.gauntlet.report.FindingKind.JUDGE_FAULT;
import static dev.gauntlet.report.FindingKind.REFERENCE_FAILS;
import static dev.gauntlet.report.FindingKind.WRONG_VERDICT;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.TestSpec;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.report.Finding;
import dev.gauntlet.report.Severity;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Judges the reference and the labelled solutions, and compares each result with its label. */
public record SolutionChecks(Gauntlet gauntlet, Suite suite) {
  private static final int MAX_MESSAGE_LENGTH = 600;

  public JudgedSolution judge(LabelledSolution solution) {
    Compilation compiled;
    try {
      compiled = gauntlet.compile(suite.problem(), suite.problem().readSolution(solution.path()));
    } catch (JudgeFailureException e) {
      return untested(solution, Verdict.JE, String.valueOf(e.getMessage()), Place.NOWHERE);
    } catch (BadInputException e) {
      Diagnostic reason = e.diagnostics().get(0);
      return untested(
          solution, Verdict.CE, reason.message() + ". " + reason.remedy(), Place.NOWHERE);
    }
    return compiled instanceof Compilation.Failure failure
        ? untested(solution, Verdict.CE, failure.message(), failure.place())
        : judge(solution, (Program) compiled);
  }

  /**
   * After a failure it goes on with the next group, so every group gets a verdict in little time.
   */
  public JudgedSolution judge(LabelledSolution solution, Program program) {
    if (solution.submission().isPresent()) {
      // The rules of the ICPC format apply to every test.
      Result all = gauntlet.judge(suite, program, Extent.ALL_TESTS);
      return new JudgedSolution(solution, Optional.of(program), all);
    }
    List<TestResult> results = new ArrayList<>();
    List<TestCase> left = suite.tests();
    while (!left.isEmpty()) {
      Result part = gauntlet.judge(suite.withTests(left), program, Extent.FIRST_FAILURE);
      results.addAll(part.tests());
      left = left.subList(part.tests().size(), left.size());
      Optional<TestResult> failure =
          part.failure().filter(test -> endsGroup(solution.label(), test));
      if (failure.isPresent()) {
        left = left.stream().filter(test -> !test.group().equals(failure.get().group())).toList();
      }
    }
    Result result = Result.of(suite.problem().groups(), results);
    return new JudgedSolution(solution, Optional.of(program), result);
  }

  private JudgedSolution untested(
      LabelledSolution solution, Verdict verdict, String message, Place place) {
    Result result = Result.untested(suite.problem().groups(), verdict, message, place);
    return new JudgedSolution(solution, Optional.empty(), result);
  }

  private static boolean endsGroup(Label label, TestResult failure) {
    boolean tolerated = label.permits(Verdict.AC) && label.permits(failure.verdict());
    return !tolerated && !JudgedSolution.isBorderlineTimeout(failure);
  }

  public Optional<Finding> checkSolution(JudgedSolution judged) {
    if (judged.result().verdict() == Verdict.JE) {
      return Optional.of(judgeError(judged));
    }
    if (judged.matchesLabel()) {
      return Optional.empty();
    }
    Place line = judged.unexpectedFailure().map(TestResult::place).orElse(judged.result().place());
    Place place = Place.inProgram(judged.solution().path(), line);
    String message = "expected " + judged.expected() + ", but got " + judged.actual();
    if (judged.missesOnlyByTiming()) {
      String remedy = "Change the limit or the largest tests, or move the solution to borderline/.";
      return Optional.of(
          CLOSE_TIMING.warning(place, message + ", too near the time limit to tell", remedy));
    }
    return Optional.of(WRONG_VERDICT.error(place, message, remedy(judged)));
  }

  private String remedy(JudgedSolution judged) {
    Label label = judged.label();
    String howToSee = judged.unexpectedFailure().map(this::howToSee).orElse("");
    if (judged.result().verdict() == Verdict.CE) {
      return SafeText.clip(judged.result().message().strip(), MAX_MESSAGE_LENGTH)
          + "\nFix it. A solution of several files needs a folder of its own.";
    }
    if (judged.solution().submission().isPresent()) {
      return "Fix it, move it, or say what it does in submissions/submissions.yaml." + howToSee;
    }
    if (judged.result().verdict() == Verdict.AC) {
      return howToCatch(judged);
    }
    if (label.mustBeAccepted() && !label.equals(Label.ACCEPTED) && !label.name().isEmpty()) {
      String advice = Suggestions.among(label.name(), Label.knownNames()) + howToSee;
      return "'" + label.name() + "' is not a label, so its solutions must be accepted. " + advice;
    }
    return "Fix the solution, or move it to the folder of its verdict." + howToSee;
  }

  private String howToCatch(JudgedSolution passed) {
    int declared = suite.problem().groups().stream().mapToInt(g -> g.tests().size()).sum();
    if (suite.tests().size() < declared) {
      return "Fix the broken tests first: they were left out, and one of them may catch it.";
    }
    String solution = Place.of(passed.solution().path()).file();
    String command = ShellCommand.of("gauntlet", "stress", folder(), solution);
    if (passed.label().mustBeTooSlow()) {
      command += passed.label().name().startsWith("memory") ? " --worst memory" : " --worst time";
    }
    return "Add a test that catches it. To look for one: " + command;
  }

  /**
   * A slow reference gives only a warning, if another solution shows that the limits can be met.
   */
  public Optional<Finding> checkReference(JudgedSolution reference, boolean anotherIsAccepted) {
    Verdict verdict = reference.result().verdict();
    if (verdict == Verdict.AC || verdict == Verdict.JE) {
      return checkSolution(reference);
    }
    Set<Verdict> notWrong = Set.of(Verdict.AC, Verdict.TLE, Verdict.MLE);
    Optional<TestResult> wrong =
        reference.result().tests().stream()
            .filter(t -> !notWrong.contains(t.verdict()))
            .findFirst();
    TestResult test = wrong.or(reference::unexpectedFailure).orElseThrow();
    Place place = Place.inProgram(reference.solution().path(), test.place());
    String message = "the reference got " + JudgedSolution.describe(test);
    if (wrong.isPresent()) {
      String remedy =
          answerFile(test)
              .map(file -> "Fix the reference, or the answer in " + Place.of(file) + ".")
              .orElse(
                  "The answer came from the reference, so make it print the same on every run.");
      return Optional.of(REFERENCE_FAILS.error(place, message, remedy + howToSee(test)));
    }
    Severity severity =
        anotherIsAccepted || reference.missesOnlyByTiming() ? Severity.WARNING : Severity.ERROR;
    String remedy = "Make it fit the limits, or raise them in problem.yaml.";
    return Optional.of(REFERENCE_FAILS.of(severity, place, message, remedy));
  }

  private Optional<Path> answerFile(TestResult result) {
    TestSpec spec = suite.requireTest(result.name()).spec();
    return spec instanceof TestSpec.Stored stored ? stored.answer() : Optional.empty();
  }

  private String howToSee(TestResult test) {
    return "\nTo see the test: " + ShellCommand.of("gauntlet", "show", folder(), test.name());
  }

  private String folder() {
    return Place.of(suite.problem().folder()).file();
  }

  private static Finding judgeError(JudgedSolution judged) {
    Place place = Place.of(judged.solution().path());
    return JUDGE_FAULT.of(Severity.JUDGE_ERROR, place, judged.result().message(), "Run it again.");
  }
}
