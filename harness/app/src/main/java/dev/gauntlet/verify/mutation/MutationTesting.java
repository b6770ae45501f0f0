package dev.gauntlet.verify.mutation;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.judge.Extent;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.stress.SavedTests;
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

/** Decides the fate of every mutant of a problem's right solutions. */
public final class MutationTesting {
  private static final Duration SHRINK_TIME = Duration.ofSeconds(5);

  /** A program that cannot run warm costs a hundred times as much for each case. */
  private static final int MAX_COLD_CASES = 40;

  private final ProblemPrograms tools;
  private final Gauntlet gauntlet;
  private final Suite suite;
  private final List<TestCase> cases;
  private final Progress progress;

  /** The proofs so far. One that serves again keeps the tests to be added few. */
  private final List<TestCase> proofs = new ArrayList<>();

  /** A mutant after its warm runs: the test that it failed, or else the case, or neither. */
  private record Screened(
      Mutant mutant, Program program, Optional<TestCase> test, Optional<TestCase> suspect) {}

  /** The stress cases are what it hunts with: they are made and answered once for all mutants. */
  public MutationTesting(
      Gauntlet gauntlet,
      ProblemPrograms tools,
      Suite suite,
      List<TestCase> cases,
      Progress progress) {
    this.tools = tools;
    this.gauntlet = gauntlet;
    this.suite = suite;
    this.cases = List.copyOf(cases);
    this.progress = progress;
  }

  /** The Java program, whose source is at the path, must pass every test. */
  public List<MutantResult> run(Path path, Program program) {
    String stage = "mutants of " + path.getFileName();
    progress.show(stage, 0, 0);
    List<Mutant> mutants = Mutator.mutants(program.classes(), program.source().files().keySet());
    try (MutantRunner original = new MutantRunner(gauntlet, suite, program)) {
      long loopingMs = original.measureLoopMs();
      TestOrder tests = new TestOrder(original, suite.tests());
      int most = original.sharesJvms() ? cases.size() : MAX_COLD_CASES;
      TestOrder hunt = new TestOrder(original, cases.stream().limit(most).toList());
      AtomicInteger done = new AtomicInteger();
      Function<Mutant, Screened> screen =
          mutant -> {
            progress.show(stage, done.getAndIncrement(), mutants.size());
            return screen(mutant, mutant.of(program, gauntlet), loopingMs, tests, hunt);
          };
      List<MutantResult> fates = new ArrayList<>();
      for (Screened screened : gauntlet.map(mutants, screen)) {
        Place line = screened.mutant().place();
        progress.show("proving the holes of " + path.getFileName(), fates.size(), mutants.size());
        fates.add(
            new MutantResult(
                Place.inProgram(path, line),
                program.source().line(line).orElse("").strip(),
                screened.mutant().change(),
                decide(screened, original)));
      }
      return fates;
    }
  }

  private Screened screen(
      Mutant mutant, Program program, long loopingMs, TestOrder tests, TestOrder hunt) {
    try (MutantRunner runs = new MutantRunner(gauntlet, suite, program, loopingMs)) {
      Optional<TestCase> test = tests.firstFailed(runs);
      return new Screened(
          mutant, program, test, test.isPresent() ? Optional.empty() : hunt.firstFailed(runs));
    }
  }

  private MutantResult.Outcome decide(Screened screened, MutantRunner original) {
    if (screened.test().isPresent()) {
      return new MutantResult.Killed(screened.test().get().name());
    }
    if (screened.suspect().isEmpty()) {
      return new MutantResult.Undecided();
    }
    Result judged = gauntlet.judge(suite, screened.program(), Extent.FIRST_FAILURE);
    if (judged.verdict() == Verdict.JE) {
      throw new JudgeFailureException(judged.message(), "");
    }
    if (judged.failure().isPresent()) {
      return new MutantResult.Killed(judged.failure().get().name());
    }
    return prove(screened.program(), screened.suspect().get(), original)
        .<MutantResult.Outcome>map(proof -> new MutantResult.Missed(proof, Optional.empty()))
        .orElseGet(MutantResult.Undecided::new);
  }

  private Optional<Counterexample> prove(Program mutant, TestCase suspect, MutantRunner original) {

    try (MutantRunner runs = new MutantRunner(gauntlet, suite, mutant)) {
      Function<TestCase, Optional<Counterexample>> separating =
          test -> runs.counterexample(test).filter(found -> original.passesInFreshProcess(test));
      for (TestCase known : proofs) {
        Optional<Counterexample> again =
            runs.passes(known) ? Optional.empty() : separating.apply(known);
        if (again.isPresent()) {
          return again;
        }
      }
      Optional<Counterexample> proof =
          gauntlet
              .shrink(tools, mutant, suspect, SHRINK_TIME)
              .flatMap(shrunk -> separating.apply(shrunk.test()))
              .or(() -> separating.apply(suspect));
      proof.ifPresent(found -> proofs.add(found.test()));
      return proof;
    }
  }

  /** Adds each missed mutant's proof to the problem as a test. */
  public static List<MutantResult> saved(
      Problem problem, List<MutantResult> fates, Optional<String> group) {
    List<MutantResult> after = new ArrayList<>();
    for (MutantResult fate : fates) {
      if (fate.outcome() instanceof MutantResult.Missed missed) {
        Path file = SavedTests.save(problem, missed.proof().test(), group);
        after.add(fate.with(new MutantResult.Missed(missed.proof(), Optional.of(file))));
      } else {
        after.add(fate);
      }
    }
    return after;
  }
}
