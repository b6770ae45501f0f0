package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.BadInputException;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.Stress;
import dev.gauntlet.stress.StressCases;
import dev.gauntlet.stress.StressPlan;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verify.Finding.Kind;
import dev.gauntlet.verify.mutation.MutantResult;
import dev.gauntlet.verify.mutation.MutationTesting;
import dev.gauntlet.verify.solution.JudgedSolution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses the programs to mutate, and turns the holes that their mutants show into findings. */
record MutantChecks(
    Gauntlet gauntlet, ProblemPrograms tools, Suite suite, MutationPlan plan, Progress progress) {
  private static final Duration MAX_TIME_FOR_CASES = Duration.ofSeconds(30);
  private static final Set<Kind> DOUBTS = Set.of(Kind.REFERENCE_FAILS, Kind.STRESS_DISAGREES);

  /** Empty if nothing could be mutated. Adds to the findings so far. */
  Optional<List<MutantResult>> run(List<JudgedSolution> judged, List<Finding> findings) {
    List<JudgedSolution> originals =
        judged.stream()
            .filter(one -> one.solution().label().mustBeAccepted() && one.kept())
            .filter(one -> one.program().orElseThrow().language().isJava())
            .toList();
    if (findings.stream().anyMatch(MutantChecks::putsAnswersInDoubt)) {
      findings.add(
          warning(
              "no mutants were made, because the answers are in doubt", "Mend the errors first."));
      return Optional.empty();
    }
    if (tools.problem().interactive()) {
      findings.add(warning("no mutants were made, because the problem is interactive", ""));
      return Optional.empty();
    }
    if (originals.isEmpty()) {
      findings.add(
          warning(
              "no mutants were made, because no Java solution is accepted",
              "Add one to accepted/."));
      return Optional.empty();
    }
    MutationTesting testing =
        new MutationTesting(gauntlet, tools, suite, cases(findings), progress);
    List<MutantResult> fates = new ArrayList<>();
    originals.forEach(
        one -> fates.addAll(testing.run(one.solution().path(), one.program().orElseThrow())));
    List<MutantResult> settled = plan.save() ? saved(fates, findings) : fates;
    for (MutantResult fate : settled) {
      if (fate.outcome() instanceof MutantResult.Missed missed) {
        findings.add(finding(fate, missed));
      }
    }
    return Optional.of(settled);
  }

  private static boolean putsAnswersInDoubt(Finding finding) {
    return finding.severity() == Finding.Severity.BROKEN
        || (finding.severity() == Finding.Severity.ERROR && DOUBTS.contains(finding.kind()));
  }

  private List<TestCase> cases(List<Finding> findings) {
    if (!Stress.isPossible(tools.problem())) {
      findings.add(
          warning(
              "mutants that pass the tests stay undecided, because no new inputs can be made",
              "Name a 'reference' in tests.yaml, and declare 'input: format:' or a 'stress' list."));
      return List.of();
    }
    progress.show("making stress cases", 0, 0);
    return new StressCases(tools)
        .answered(
            new StressPlan(
                StressChecks.SEED,
                plan.cases(),
                MAX_TIME_FOR_CASES,
                Duration.ZERO,
                1,
                StressChecks.MAX_BYTES));
  }

  /** What was found is still reported if it cannot be written. */
  private List<MutantResult> saved(List<MutantResult> fates, List<Finding> findings) {
    try {
      return MutationTesting.saved(tools.problem(), fates, plan.group());
    } catch (BadInputException e) {
      findings.addAll(Finding.broken(Kind.BROKEN_PROBLEM, e));
      return fates;
    }
  }

  private static Finding finding(MutantResult fate, MutantResult.Missed missed) {
    Counterexample proof = missed.proof();
    String message = "the tests miss this mutant: " + fate.change();
    String evidence =
        fate.place().line()
            + " | "
            + SafeText.clip(fate.source(), 160)
            + "\n"
            + StressChecks.shown(proof)
            + "\nThe mutant gets "
            + proof.verdict()
            + ": "
            + proof.message();
    return missed
        .savedAs()
        .map(
            file ->
                Finding.warning(
                    Kind.MISSED_MUTANT,
                    fate.place(),
                    message,
                    evidence + "\nSaved as " + Place.of(file) + "."))
        .orElseGet(
            () ->
                Finding.error(
                    Kind.MISSED_MUTANT,
                    fate.place(),
                    message,
                    evidence + "\nAdd this test; --save does."));
  }

  private Finding warning(String message, String remedy) {
    return Finding.warning(Kind.NOT_MUTATED, Place.of(tools.problem().folder()), message, remedy);
  }
}
