package dev.gauntlet.judge;

import dev.gauntlet.diagnostic.SafeText;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.run.Crash;
import dev.gauntlet.run.Engine;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.run.Launch;
import dev.gauntlet.run.ServerPool;
import dev.gauntlet.run.ServerReply;
import dev.gauntlet.run.SharedJvm;
import dev.gauntlet.run.SharedJvmProgram;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.suite.CheckResult;
import dev.gauntlet.suite.CheckedRun;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.suite.UnitTestChecker;
import dev.gauntlet.verdict.Counterexample;
import dev.gauntlet.verdict.FailureKind;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs one solution on tests. Every command runs its tests through this class.
 *
 * <p>{@link #judge} and {@link #confirm} always use a fresh process. Where the isolation allows it,
 * {@link #acceptInBatches}, {@link #acceptForked} and {@link #screen} use a server, and none of
 * them can fail a solution. It is thread-safe, but a thread must hold no core when it calls,
 * because a repeat waits for all of them.
 */
public final class TestRunner implements AutoCloseable {
  static final int MAX_OUTPUT_KEPT = 1 << 16;

  private final Engine engine;
  private final Launch solution;
  private final Limits limits;
  private final Checker checker;
  private final RepeatPolicy repeats;

  private final Optional<ServerPool> pool;
  private final Optional<ServerPool> verdictPool;
  private volatile String feedbackOnPassed = "";

  /** Takes the problem's limits, and adds the allowance of the solution's language. */
  public TestRunner(
      Engine engine, Isolation isolation, Program program, Limits problemLimits, Checker checker) {
    this.engine = engine;
    this.limits = program.language().scale(problemLimits);
    this.solution = new Launch(program, List.of(), limits);
    this.checker = checker.forManyOutputs(isolation);
    this.repeats = new RepeatPolicy(limits);
    this.pool =
        isInteractive() ? Optional.empty() : ServerPool.forSolution(engine, isolation, solution);
    this.verdictPool =
        forks() ? Optional.of(ServerPool.forVerdicts(engine, solution)) : Optional.empty();
  }

  /** The limits that the solution is held to. */
  public Limits limits() {
    return limits;
  }

  /** Whether {@link #screen} can use a shared JVM, which is about a hundred times faster. */
  public boolean sharesJvms() {
    return pool.isPresent() && !forks();
  }

  private boolean forks() {
    return pool.isPresent() && !solution.program().language().isJava();
  }

  /** Measures the start-up of the solution's runtime, which its first run would otherwise do. */
  public void prepare() {
    engine.processes().startup(solution.program().language(), limits);
  }

  /** Gives a test its verdict. A failure of the judge is not thrown: it is a JE. */
  public TestResult judge(TestCase test) {
    return judge(test, failed -> {});
  }

  TestResult judge(TestCase test, Consumer<FailedRun> onFailure) {
    try {
      DecidedRun run = decide(test);
      run.toFailedRun().ifPresent(onFailure);
      return run.toResult();
    } catch (JudgeFailureException failure) {
      String message = SafeText.line(String.valueOf(failure.getMessage()));
      return TestResult.judgeError(test.name(), test.group(), message);
    }
  }

  /** Judges a test, and returns the failure, if there is one. A failure of the judge is thrown. */
  public Optional<Counterexample> confirm(TestCase test) {
    return decide(test).toCounterexample();
  }

  /** As {@link #confirm}, but a borderline timeout counts as a pass, since it may not recur. */
  public Optional<Counterexample> confirmUnlessBorderline(TestCase test) {
    DecidedRun run = decide(test);
    return run.isBorderlineTimeout() ? Optional.empty() : run.toCounterexample();
  }

  private DecidedRun decide(TestCase test) {
    Supplier<CheckedRun> runAlone = () -> engine.cores().withAllCores(() -> runOnce(test));
    CheckedRun first;
    try {
      first = runOnce(test);
    } catch (JudgeFailureException mayBeTemporary) {
      first = runAlone.get();
    }
    return new DecidedRun(test, solution, repeats.choose(first, runAlone), isInteractive());
  }

  private CheckedRun runOnce(TestCase test) {
    Optional<Checker.Interactor> special = checker.runnerOf(solution.program(), test);
    if (special.isPresent()) {
      return special.get().run(solution, test);
    }
    return engine
        .processes()
        .run(
            solution,
            test.input(),
            (measured, output) -> {
              byte[] head = output.readNBytes(MAX_OUTPUT_KEPT);
              InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), output);
              boolean failed = Verdict.beforeChecking(measured, limits) != Verdict.AC;
              return new CheckedRun(
                  measured,
                  failed ? CheckResult.RIGHT : recordFeedback(checker.check(test, all)),
                  head);
            });
  }

  private CheckResult recordFeedback(CheckResult result) {
    if (result.isRight() && !result.feedback().isEmpty()) {
      feedbackOnPassed = result.feedback();
    }
    return result;
  }

  /** The checker's latest feedback on a right output outside a batch, or an empty text. */
  public String feedbackOnPassed() {
    return feedbackOnPassed;
  }

  private boolean isInteractive() {
    return checker.interactor().isPresent();
  }

  private boolean readsInput(TestCase test) {
    return checker.runnerOf(solution.program(), test).isEmpty();
  }

  /** Measures one run in a fresh process, and does not check its output. */
  public Measurements measure(TestCase test) {
    return readsInput(test)
        ? engine.processes().measure(solution, test.input())
        : runOnce(test).measured();
  }

  /** Tries a test as cheaply as possible. If the server is lost, it runs in a fresh process. */
  public Screening screen(TestCase test) {
    ServerReply reply = serve(pool, test, limits.timeMs());
    Optional<FailureKind> failure;
    if (reply instanceof ServerReply.Finished finished) {
      failure =
          recordFeedback(checker.check(test, finished.output()))
              .difference()
              .map(any -> FailureKind.of(Verdict.WA));
    } else if (reply instanceof ServerReply.Crashed crashed) {
      failure = Optional.of(new FailureKind(Verdict.RTE, causeOf(crashed)));
    } else if (reply instanceof ServerReply.TimedOut) {
      failure = Optional.of(FailureKind.of(Verdict.TLE));
    } else {
      return new Screening(
          confirmUnlessBorderline(test).map(Counterexample::kind), Isolation.FRESH_PROCESS);
    }
    return new Screening(failure, forks() ? Isolation.FORK_SERVER : Isolation.SHARED_JVM);
  }

  /** Every exception ends a Python program with the same exit code, so its errors must tell. */
  private String causeOf(ServerReply.Crashed crashed) {
    return crashed
        .exit()
        .flatMap(exit -> Crash.find(exit.errors(), solution.program().source()))
        .map(Crash::type)
        .orElse(crashed.cause());
  }

  private ServerReply serve(Optional<ServerPool> from, TestCase test, long timeMs) {
    return from.filter(any -> readsInput(test))
        .map(servers -> servers.run(solution.program().entry(), List.of(), test.input(), timeMs))
        .orElseGet(ServerReply.Lost::new);
  }

  /** Accepts a small test from a fork server, if it passes with half of the limits to spare. */
  Optional<TestResult> acceptForked(TestCase test) {
    try {
      if (BatchPolicy.isSmall(test)
          && serve(verdictPool, test, limits.timeMs() / 2 + 1)
              instanceof ServerReply.Finished finished
          && finished.usageWithinHalfOf(limits).isPresent()) {
        return Optional.of(checker.check(test, finished.output()))
            .filter(CheckResult::isRight)
            .map(right -> TestResult.accepted(test, finished.usage().orElseThrow(), false, right));
      }
    } catch (JudgeFailureException failure) {
      // A fresh process either meets the same failure and reports it, or succeeds.
    }
    return Optional.empty();
  }

  /** Returns the results of those tests that {@link BatchPolicy} accepts, which may be none. */
  List<TestResult> acceptInBatches(List<TestCase> tests, boolean stopAtFailure) {
    if (!sharesJvms()) {
      return List.of();
    }

    SharedJvmProgram program = SharedJvmProgram.of(solution.program()).orElseThrow();
    List<TestResult> accepted =
        new ArrayList<>(
            new BatchPolicy(
                    () -> new JvmBatch(program), engine.cores(), checker, limits, stopAtFailure)
                .accept(tests.stream().filter(this::readsInput).toList()));
    if (checker instanceof UnitTestChecker unitTests) {
      accepted.addAll(UnitTestBatches.accept(unitTests, solution, tests));
    }
    return accepted;
  }

  /** A batch in a real JVM. */
  private final class JvmBatch implements BatchPolicy.Batch {
    private final long startupMs =
        engine.processes().startup(solution.program().language(), limits).cpuUs() / 1000;
    private final SharedJvm jvm;

    JvmBatch(SharedJvmProgram program) {
      jvm = engine.processes().startBatch(program, limits, BatchPolicy.SHARE_OF_TIME);
    }

    @Override
    public ServerReply run(TestCase test) {
      return jvm.run(solution.program().entry(), List.of(), test.input().bytes(), limits.timeMs());
    }

    @Override
    public long cpuMs() {
      return jvm.cpuMs() - startupMs;
    }

    @Override
    public Optional<Measurements> finish() {
      return jvm.finish();
    }

    @Override
    public void close() {
      jvm.close();
    }
  }

  @Override
  public void close() {
    pool.ifPresent(ServerPool::close);
    verdictPool.ifPresent(ServerPool::close);
    checker.release();
  }
}
