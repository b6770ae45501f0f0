package dev.gauntlet.verify;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.verdict.Borderline;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.LabelledSolution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How the time limit lies between the right solutions and the too-slow ones on this host.
 *
 * @param fastestTooSlow the longest run of the too-slow solution that came nearest to passing
 */
public record TimeMargins(long limitMs, Run slowestAccepted, Optional<Run> fastestTooSlow) {
  private static final int ROOM_FOR_ACCEPTED = 2;
  private static final long STEP_MS = 500;

  /**
   * A run is stopped at one and a half times the limit, so its time may be a lower bound. The time
   * is divided by the factor of the solution's language, to compare with the problem's limit.
   */
  public record Run(LabelledSolution solution, String test, long cpuMs) {}

  /** Empty without an accepted solution to measure. */
  static Optional<TimeMargins> measure(Gauntlet gauntlet, Suite suite, List<JudgedSolution> all) {
    long limitMs = suite.problem().limits().timeMs();
    Optional<Run> tooSlow =
        all.stream()
            .filter(judged -> judged.solution().label().mustBeTooSlow() && judged.ok())
            .flatMap(judged -> timedOut(judged, limitMs).stream())
            .min(Comparator.comparingLong(Run::cpuMs));
    return all.stream()
        .filter(judged -> judged.solution().label().mustBeAccepted() && judged.ok())
        .flatMap(judged -> slowest(gauntlet, suite, judged).stream())
        .max(Comparator.comparingLong(Run::cpuMs))
        .map(accepted -> new TimeMargins(limitMs, accepted, tooSlow));
  }

  /** Running out of memory, or asleep, says nothing about how much CPU time is too much. */
  private static Optional<Run> timedOut(JudgedSolution judged, long limitMs) {
    boolean otherwise =
        judged.result().tests().stream()
            .filter(test -> test.verdict() != Verdict.AC)
            .anyMatch(test -> test.verdict() != Verdict.TLE || run(judged, test).cpuMs() < limitMs);
    return judged.slowest().filter(test -> !otherwise).map(test -> run(judged, test));
  }

  /** A batch has only one time for all its tests, so where that matters they are run apart. */
  private static Optional<Run> slowest(Gauntlet gauntlet, Suite suite, JudgedSolution judged) {
    Optional<TestResult> slowest = judged.slowest();
    if (slowest.isPresent() && slowest.get().batch()) {
      boolean matters =
          slowest.get().cpuMs() * 2 * ROOM_FOR_ACCEPTED > suite.problem().limits().timeMs();
      List<TestCase> tests =
          suite.tests().stream()
              .sorted(Comparator.comparingLong(test -> -test.input().size()))
              .limit(matters ? suite.tests().size() : 1)
              .toList();
      JudgedSolution apart =
          new SolutionChecks(
                  gauntlet.withIsolation(Isolation.FRESH_PROCESS), suite.withTests(tests))
              .judge(judged.solution(), judged.program().orElseThrow());
      slowest =
          Stream.concat(apart.result().tests().stream(), judged.result().tests().stream())
              .filter(test -> !test.batch())
              .max(Comparator.comparingLong(TestResult::cpuMs));
    }
    return slowest.map(test -> run(judged, test));
  }

  private static Run run(JudgedSolution judged, TestResult test) {
    Limits scaled = judged.program().orElseThrow().language().scale(Limits.DEFAULT);
    return new Run(
        judged.solution(), test.name(), test.cpuMs() * Limits.DEFAULT.timeMs() / scaled.timeMs());
  }

  /** Twice the slowest accepted run, rounded up to half a second. */
  public long suggestedMs() {
    long steps = (slowestAccepted.cpuMs() * ROOM_FOR_ACCEPTED + STEP_MS - 1) / STEP_MS;
    return Math.min(Limits.MAX_TIME_MS, Math.max(1, steps) * STEP_MS);
  }

  /** Only ever warnings: the same runs on another day may fall otherwise. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    if (slowestAccepted.cpuMs() * ROOM_FOR_ACCEPTED > limitMs) {
      findings.add(
          warning(
              slowestAccepted,
              "over half of the limit",
              "A slower host may reject it. Raise limits.time_limit in problem.yaml to "
                  + Limits.DEFAULT.withTimeMs(suggestedMs()).time()
                  + ", and verify again."));
    }
    fastestTooSlow
        .filter(run -> run.cpuMs() > limitMs && run.cpuMs() <= limitMs * (1 + Borderline.MARGIN))
        .map(
            run ->
                warning(
                    run,
                    "only just over the limit",
                    "A faster host may accept it. Add a harder test, or lower the limit."))
        .ifPresent(findings::add);
    return findings;
  }

  private Finding warning(Run run, String how, String remedy) {
    return Finding.warning(
        Finding.Kind.CLOSE_TIMING,
        Place.of(run.solution().path()),
        "it took " + run.cpuMs() + " ms on " + run.test() + ", " + how + " of " + limitMs + " ms",
        remedy);
  }
}
