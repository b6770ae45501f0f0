package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.Suggestions;
import dev.gauntlet.problem.ExampleSolution;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.problem.icpc.SubmissionsFolder;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.SavedTests;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.verify.Finding.Kind;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import dev.gauntlet.verify.solution.Solutions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Runs every check on one problem. What goes wrong is a finding in the result, and is not thrown.
 */
public record Verifier(Gauntlet gauntlet, Progress progress, Optional<MutationPlan> mutation) {
  private static final Label REFERENCE = new Label("reference", Label.ACCEPTED.verdicts());

  public Verifier(Gauntlet gauntlet, Progress progress) {
    this(gauntlet, progress, Optional.empty());
  }

  /**
   * Loads a problem's folder and checks it.
   *
   * @param solutionFolders folders of labels, usually {@link Solutions#foldersOf}
   * @param adjust applied to the problem once it is loaded, as to replace its limits
   */
  public Verification verify(
      Path folder, List<Path> solutionFolders, UnaryOperator<Problem> adjust) {
    Problem problem;
    Solutions solutions;
    try {
      problem = gauntlet.load(folder);
      solutions = Solutions.in(solutionFolders, gauntlet.languages());
    } catch (BadInputException e) {
      String id = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
      return Verification.stopped(id, Optional.empty(), Finding.broken(Kind.BROKEN_PROBLEM, e));
    }
    return verify(adjust.apply(problem), solutions);
  }

  /** A package's own submissions are judged beside the solutions given. */
  public Verification verify(Problem problem, Solutions given) {
    Solutions solutions = given.andSubmissionsOf(problem);
    List<Finding> findings = new ArrayList<>(ofPackage(problem));
    Progress named =
        (stage, done, total) -> progress.show(problem.id() + ": " + stage, done, total);
    try (ProblemPrograms tools = gauntlet.programs(problem)) {
      mutation
          .flatMap(MutationPlan::group)
          .ifPresent(name -> SavedTests.requireGroup(problem, name));
      TestChecks tests = new TestChecks(gauntlet, tools, named);
      findings.addAll(tests.findings());
      findings.addAll(new ValidatorChecks(tools).findings());
      named.show("repeating the generators", 0, 0);
      findings.addAll(GeneratorChecks.of(gauntlet, tools, tests.suite()));
      solutions.strays().stream().map(Verifier::stray).forEach(findings::add);
      if (!tests.suite().tests().isEmpty()) {
        return withSolutions(tools, tests.suite(), solutions, findings, named);
      }
    } catch (BadInputException e) {
      findings.addAll(Finding.broken(Kind.BROKEN_PROBLEM, e));
    } catch (JudgeFailureException e) {
      findings.add(Finding.fault(e.diagnostic()));
    }
    return Verification.stopped(problem.id(), Optional.of(problem), findings);
  }

  private Verification withSolutions(
      ProblemPrograms tools,
      Suite suite,
      Solutions solutions,
      List<Finding> findings,
      Progress named) {
    Problem problem = suite.problem();
    SolutionChecks checks = new SolutionChecks(gauntlet, suite);
    named.show("judging the reference", 0, 0);
    Optional<JudgedSolution> reference = reference(tools, solutions, checks, findings);
    AtomicInteger done = new AtomicInteger();
    List<JudgedSolution> judged =
        gauntlet.map(
            solutions.all(),
            solution -> {
              named.show("judging solutions", done.getAndIncrement(), solutions.all().size());
              return checks.judge(solution);
            });
    List<JudgedSolution> accepted =
        judged.stream().filter(one -> one.solution().label().mustBeAccepted() && one.ok()).toList();
    reference.flatMap(one -> checks.ofReference(one, !accepted.isEmpty())).ifPresent(findings::add);
    judged.forEach(one -> checks.ofSolution(one).ifPresent(findings::add));
    if (judged.stream().noneMatch(one -> one.solution().label().mustBeAccepted())) {
      findings.add(noneAccepted(problem));
    }
    List<JudgedSolution> all = Stream.concat(reference.stream(), judged.stream()).toList();
    Optional<TimeMargins> time = TimeMargins.measure(gauntlet, suite, all);
    time.ifPresent(room -> findings.addAll(room.findings()));
    if (Stress.isPossible(problem)) {
      long cases =
          Math.max(StressChecks.DEFAULT_CASES, mutation.map(MutationPlan::cases).orElse(0));
      StressChecks stress = new StressChecks(gauntlet, tools, cases, named);
      accepted.forEach(one -> findings.addAll(stress.check(one)));
    }
    Optional<List<MutantResult>> mutants =
        mutation.flatMap(
            plan -> new MutantChecks(gauntlet, tools, suite, plan, named).run(all, findings));
    return new Verification(
        problem.id(), Optional.of(problem), findings, reference, judged, time, mutants);
  }

  private static List<Finding> ofPackage(Problem problem) {
    List<Finding> findings = new ArrayList<>();
    problem
        .rules()
        .warnings()
        .forEach(
            warning ->
                findings.add(
                    new Finding(Kind.INCOMPLETE_PACKAGE, Finding.Severity.WARNING, warning)));
    for (ExampleSolution one : problem.rules().solutions().submissions()) {
      if (one.expectations().isEmpty()) {
        findings.add(
            Finding.warning(
                Kind.INCOMPLETE_PACKAGE,
                Place.of(one.path().resolveSibling("")),
                "'"
                    + one.folder()
                    + "' promises no verdict, so its submissions only have to compile",
                "Rename it, or add it to submissions.yaml. "
                    + Suggestions.among(one.folder(), SubmissionsFolder.labels())));
      }
    }
    return findings;
  }

  /** Empty also if it is one of a package's submissions, and is judged as such. */
  private static Optional<JudgedSolution> reference(
      ProblemPrograms tools, Solutions solutions, SolutionChecks checks, List<Finding> findings) {
    try {
      return tools
          .problem()
          .reference()
          .filter(
              path ->
                  solutions.all().stream()
                      .noneMatch(one -> one.submission().isPresent() && one.path().equals(path)))
          .map(path -> checks.judge(new LabelledSolution(path, REFERENCE), tools.reference()));
    } catch (BadInputException e) {
      findings.addAll(Finding.broken(Kind.BROKEN_PROBLEM, e));
      return Optional.empty();
    }
  }

  private static Finding stray(Path file) {
    return Finding.warning(
        Kind.NOT_JUDGED,
        Place.of(file),
        "this file was not judged, because it is in no language that Gauntlet knows",
        "Check its extension, or move it out of the solutions.");
  }

  private static Finding noneAccepted(Problem problem) {
    return Finding.warning(
        Kind.NO_ACCEPTED_SOLUTION,
        Place.of(problem.folder()),
        "no accepted solution confirms the answers",
        "Put one in " + Place.of(Solutions.folderOf(problem.folder()).resolve("accepted")) + "/.");
  }
}
