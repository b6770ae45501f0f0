package dev.gauntlet.verify.mutation;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.program.Program;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.ProblemPrograms;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Runs every mutant of an accepted solution, and decides its {@link MutantStatus}. */
public final class MutationTesting {
  private static final Duration SHRINK_TIME = Duration.ofSeconds(5);

  /** Each case costs about a hundred times as much if the program cannot use a shared JVM. */
  private static final int MAX_FRESH_PROCESS_CASES = 40;

  private final ProblemPrograms programs;
  private final Gauntlet gauntlet;
  private final Suite suite;
  private final List<TestCase> cases;
  private final Progress progress;

  /** The counterexamples found so far. They are tried first, so that few new tests are needed. */
  private final List<TestCase> counterexamples = new ArrayList<>();

  /** A mutant after its quick runs, with the test or else the stress case that it failed. */
  private record Screened(
      Mutant mutant,
      Program program,
      Optional<TestCase> failedTest,
      Optional<TestCase> failedCase) {}

  /** The stress cases are made and answered once, and serve for all mutants. */
  public MutationTesting(
      Gauntlet gauntlet,
      ProblemPrograms programs,
      Suite suite,
      List<TestCase> cases,
      Progress progress) {
    this.programs = programs;
    this.gauntlet = gauntlet;
    this.suite = suite;
    this.cases = List.copyOf(cases);
    this.progress = progress;
  }

  /** Tests the mutants of a Java program that passes every test. The path is that of its source. */
  public List<MutantResult> run(Path path, Program program) {
    String stage = "mutants of " + path.getFileName();
    progress.show(stage, 0, 0);
    List<Mutant> mutants = Mutator.mutants(program.classes(), program.source().files().keySet());
    try (MutantRunner original = new MutantRunner(gauntlet, suite, program)) {
      long loopMs = original.measureLoopMs();
      TestOrder tests = new TestOrder(original, suite.tests());
      int maxCases = original.sharesJvms() ? cases.size() : MAX_FRESH_PROCESS_CASES;
      TestOrder stress = new TestOrder(original, cases.stream().limit(maxCases).toList());
      AtomicInteger done = new AtomicInteger();
      Function<Mutant, Screened> screen =
          mutant -> {
            progress.show(stage, done.getAndIncrement(), mutants.size());
            return screen(mutant, mutant.applyTo(program, gauntlet), loopMs, tests, stress);
          };
      List<MutantResult> results = new ArrayList<>();
      for (Screened screened : gauntlet.map(mutants, screen)) {
        Place line = screened.mutant().place();
        progress.show(
            "confirming mutants of " + path.getFileName(), results.size(), mutants.size());
        results.add(
            new MutantResult(
                Place.inProgram(path, line),
                program.source().line(line).orElse("").strip(),
                screened.mutant().change(),
                decide(screened, original)));
      }
      return results;
    }
  }

  private Screened screen(
      Mutant mutant, Program program, long loopMs, TestOrder tests, TestOrder stress) {
    try (MutantRunner runner = new MutantRunner(gauntlet, suite, program, loopMs)) {
      Optional<TestCase> test = tests.firstFailed(runner);
      return new Screened(
          mutant, program, test, test.isPresent() ? Optional.empty() : stress.firstFailed(runner));
    }
  }

  private MutantStatus decide(Screened screened, MutantRunner original) {
    if (screened.failedTest().isPresent()) {
      return new MutantStatus.Killed(screened.failedTest().get().name());
    }
    if (screened.failedCase().isEmpty()) {
      return new MutantStatus.Undecided();
    }
    Result judged = gauntlet.judge(suite, screened.program(), Extent.FIRST_FAILURE);
    if (judged.verdict() == Verdict.JE) {
      throw new JudgeFailureException(judged.message(), "");
    }
    if (judged.failure().isPresent()) {
      return new MutantStatus.Killed(judged.failure().get().name());
    }
    return findCounterexample(screened.program(), screened.failedCase().get(), original)
        .<MutantStatus>map(
            counterexample -> new MutantStatus.Missed(counterexample, Optional.empty()))
        .orElseGet(MutantStatus.Undecided::new);
  }

  private Optional<Counterexample> findCounterexample(
      Program mutant, TestCase failedCase, MutantRunner original) {

    try (MutantRunner runner = new MutantRunner(gauntlet, suite, mutant)) {
      Function<TestCase, Optional<Counterexample>> confirm =
          test -> runner.counterexample(test).filter(found -> original.passesInFreshProcess(test));
      for (TestCase known : counterexamples) {
        Optional<Counterexample> again =
            runner.passes(known) ? Optional.empty() : confirm.apply(known);
        if (again.isPresent()) {
          return again;
        }
      }
      Optional<Counterexample> counterexample =
          gauntlet
              .shrink(programs, mutant, failedCase, SHRINK_TIME)
              .flatMap(shrunk -> confirm.apply(shrunk.test()))
              .or(() -> confirm.apply(failedCase));
      counterexample.ifPresent(found -> counterexamples.add(found.test()));
      return counterexample;
    }
  }
}
