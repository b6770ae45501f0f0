package dev.gauntlet.gate;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Diagnostic;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.gate.Layout.Claim;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.report.JUnitCase;
import dev.gauntlet.report.ShellCommand;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.stress.StressReport;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Holds solutions to one problem to their labels. Every verdict comes from a fresh process; warm
 * runs only help to look for counterexamples.
 */
record Trial(Gauntlet gauntlet, ProblemPrograms tools, Suite suite, Duration stressTime) {
  private static final Duration SHRINK_TIME = Duration.ofSeconds(10);

  /**
   * The solution is at the given path, and its claim has the name that the repository knows.
   *
   * @param owner the problem that says how to read it, which decides nothing else
   */
  Ruling rule(Claim claim, Path path, Problem owner) {
    Source source;
    try {
      source = owner.readSolution(path);
    } catch (BadInputException unusable) {
      Diagnostic why = unusable.diagnostics().get(0);
      String reason = why.message() + ". " + why.remedy();
      Result result = Result.untested(suite.problem().groups(), Verdict.CE, reason, Place.NOWHERE);
      return ruling(claim, result, false, new Place(claim.path(), 0, 0), 0, Optional.empty());
    }
    Label label = claim.label();
    // A label that permits a failure beside AC must not let that failure hide a wrong answer.
    boolean lenient = label.permits(Verdict.AC) && !label.mustBeAccepted();
    Result result =
        gauntlet
            .withIsolation(Isolation.FRESH_PROCESS)
            .judge(suite, source, lenient ? Extent.ALL_TESTS : Extent.FIRST_FAILURE);
    boolean kept =
        label.mustBeAccepted()
            ? result.verdict() == Verdict.AC
            : new JudgedSolution(new LabelledSolution(path, label), Optional.empty(), result).ok();

    long cases = 0;
    Optional<Counterexample> found = Optional.empty();
    Optional<TestResult> offence = offence(label, result);
    if (kept && label.mustBeAccepted() && canStress()) {
      // The same source gets the same cases, so running the gate again does not shake a failure
      // off.
      long seed = Long.parseLong(source.hash().substring(0, 7), 16);
      StressPlan plan = new StressPlan(seed, StressPlan.ANY_NUMBER, stressTime, SHRINK_TIME);
      if (gauntlet.compile(suite.problem(), source) instanceof Program program) {
        StressReport report = gauntlet.stress(tools, program, plan, () -> false);
        cases = report.cases();
        found = report.counterexample();
      }
    } else if (!kept && offence.isPresent()) {
      found = shrink(source, offence.get());
    }
    Place blamed =
        offence
            .map(TestResult::place)
            .orElse(found.map(Counterexample::place).orElse(result.place()));
    String file =
        source.files().containsKey(blamed.file()) ? blamed.file() : source.files().firstKey();
    Place place =
        new Place(
            Files.isDirectory(path) ? claim.path() + "/" + file : claim.path(),
            blamed.line(),
            blamed.column());
    return ruling(claim, result, kept && found.isEmpty(), place, cases, found);
  }

  private boolean canStress() {
    return !stressTime.isZero() && Stress.isPossible(suite.problem());
  }

  /** What is too slow or too hungry is so on large inputs, which no summary could show. */
  private Optional<Counterexample> shrink(Source source, TestResult failure) {
    if (failure.verdict() != Verdict.WA && failure.verdict() != Verdict.RTE) {
      return Optional.empty();
    }
    return suite
        .test(failure.name())
        .flatMap(
            test ->
                gauntlet.shrink(
                    tools, gauntlet.compile(suite.problem(), source), test, SHRINK_TIME));
  }

  private static Optional<TestResult> offence(Label label, Result result) {
    return result.tests().stream()
        .filter(test -> test.verdict() != Verdict.AC && !label.permits(test.verdict()))
        .findFirst();
  }

  private Ruling ruling(
      Claim claim,
      Result result,
      boolean ok,
      Place place,
      long cases,
      Optional<Counterexample> found) {
    String explanation = explain(claim, result, ok, cases, found);
    return new Ruling(
        claim.problem(), claim.path(), claim.label(), result, ok, place, explanation, cases, found);
  }

  private String explain(
      Claim claim, Result result, boolean ok, long cases, Optional<Counterexample> found) {
    Label label = claim.label();
    Verdict verdict = result.verdict();
    if (ok) {
      return verdict
          + " "
          + verdict.title()
          + (label.mustBeAccepted() ? "" : ", as labelled")
          + (result.borderline() ? " (borderline)" : "")
          + (cases > 0 ? "; " + cases + " stress cases passed" : "")
          + (label.mustBeAccepted() && !stressTime.isZero() && !canStress()
              ? "; not stressed, for lack of a reference or of a way to make inputs"
              : "");
    }
    if (verdict == Verdict.AC && found.isPresent()) {
      Verdict stressed = found.get().verdict();
      return stressed
          + " "
          + stressed.title()
          + " under stress, though it passes the tests\n"
          + found.get().message();
    }
    Optional<TestResult> offence = offence(label, result);
    String text = offence.map(JUnitCase::explain).orElse(JUnitCase.explain(result));
    if (!label.mustBeAccepted() && verdict != Verdict.JE) {
      text = text.replaceFirst("\n|$", ", but its label expects " + label.expectation() + "$0");
    }
    if (offence.isPresent()) {
      List<String> show =
          List.of("gauntlet", "show", claim.problem(), offence.get().name(), "--input");
      text += "\nIts input: " + ShellCommand.command(show);
    }
    List<String> labels = Label.KNOWN.stream().map(Label::name).toList();
    return text
        + Suggestions.nearest(label.name(), labels)
            .filter(near -> !labels.contains(label.name()))
            .map(near -> "\n'" + label.name() + "' is no label. Did you mean '" + near + "'?")
            .orElse("");
  }
}
