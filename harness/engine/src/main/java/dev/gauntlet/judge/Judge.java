package dev.gauntlet.judge;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.problem.Group;
import dev.gauntlet.program.Compilation;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Engine;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.status.Progress;
import dev.gauntlet.suite.Checker;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Gives a solution its verdict. Tests run in parallel, but the result is the one that running them
 * in order would give. Any number of threads may judge at once, and they share the engine's cores.
 *
 * @param strict whether every test gets a fresh process with the usual flags, and no other try
 */
public record Judge(Engine engine, boolean strict) {
  public Judge {
    engine = strict ? engine.asCold() : engine;
  }

  public Judge(Engine engine) {
    this(engine, false);
  }

  /** How far to go once a test has failed. */
  public enum Extent {
    FIRST_FAILURE,
    /** Gives the verdict and score of {@link #ALL_TESTS}, less the {@link #hopeless} tests. */
    ALL_BUT_HOPELESS,
    ALL_TESTS
  }

  /**
   * Whether a test can change neither verdict nor score, and would probably only use up its time:
   * two tests before it in an all-or-nothing group have timed out.
   */
  public static boolean hopeless(Suite suite, TestCase test, Map<String, TestResult> results) {
    long timeouts =
        suite.tests().stream()
            .takeWhile(earlier -> !earlier.name().equals(test.name()))
            .filter(earlier -> earlier.group().equals(test.group()))
            .map(earlier -> results.get(earlier.name()))
            .filter(result -> result != null && result.verdict() == Verdict.TLE)
            .count();
    return timeouts >= 2
        && suite.problem().groups().stream()
            .anyMatch(g -> g.name().equals(test.group()) && g.scoring() != Group.Scoring.PER_TEST);
  }

  /** A fault of the judge is a JE in the result, and is not thrown. */
  public Result judge(Suite suite, Source source, Extent extent, Progress progress) {
    List<Group> groups = suite.problem().groups();
    try {
      progress.show("Compiling", 0, 0);
      Compilation compiled = suite.problem().compile(engine.compiler(), source);
      if (compiled instanceof Compilation.Failure failure) {
        return Result.untested(groups, Verdict.CE, failure.message(), failure.place());
      }
      return judge(suite, (Program) compiled, extent, progress);
    } catch (JudgeFailureException fault) {
      return Result.untested(groups, Verdict.JE, String.valueOf(fault.getMessage()), Place.NOWHERE);
    }
  }

  public Result judge(Suite suite, Program program, Extent extent, Progress progress) {
    List<TestCase> tests = suite.tests();
    boolean stopAtFailure = extent == Extent.FIRST_FAILURE;
    Map<String, TestResult> results = new ConcurrentHashMap<>();
    progress.show("Judging", 0, tests.size());
    List<TestCase> small = tests.stream().filter(Batches::isSmall).toList();
    engine
        .warm(program)
        // A problem's own checker takes a process for each test, and may give scores.
        .filter(warm -> suite.checker() instanceof Checker.ByTokens)
        .map(warm -> new Batches(engine, suite, program, warm, stopAtFailure).accept(small))
        .orElse(List.of())
        .forEach(result -> results.put(result.name(), result));

    TestRunner cold = new TestRunner(engine, program, suite.problem().limits(), suite.checker());
    LightTries light = new LightTries(engine, suite, program);
    AtomicInteger hangs = new AtomicInteger();
    AtomicInteger lastNeeded = new AtomicInteger(tests.size() - 1);
    List<Integer> left =
        IntStream.range(0, tests.size())
            .filter(i -> !results.containsKey(tests.get(i).name()))
            .boxed()
            .toList();
    engine
        .cores()
        .forEach(
            left,
            i -> {
              progress.show("Judging", results.size(), tests.size());
              boolean skip =
                  extent == Extent.ALL_BUT_HOPELESS && hopeless(suite, tests.get(i), results);
              if (i <= lastNeeded.get() && !skip) {
                TestCase test = tests.get(i);
                Optional<TestResult> accepted = strict ? Optional.empty() : light.accept(test);
                TestResult result = accepted.orElseGet(() -> cold.judge(test, hangs).result());
                results.put(result.name(), result);
                if (stopAtFailure && result.verdict() != Verdict.AC) {
                  lastNeeded.accumulateAndGet(i, Math::min);
                }
              }
            });

    List<TestResult> inOrder = new ArrayList<>();
    for (TestCase test : tests.subList(0, lastNeeded.get() + 1)) {
      if (extent != Extent.ALL_BUT_HOPELESS || results.containsKey(test.name())) {
        inOrder.add(Optional.ofNullable(results.get(test.name())).orElseThrow());
      }
    }
    return Result.of(suite.problem().groups(), inOrder);
  }
}
