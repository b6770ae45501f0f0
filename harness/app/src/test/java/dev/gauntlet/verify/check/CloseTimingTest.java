package dev.gauntlet.verify.check;

import static dev.gauntlet.verdict.Verdict.AC;
import static dev.gauntlet.verdict.Verdict.TLE;
import static dev.gauntlet.verdict.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.report.FindingKind;
import dev.gauntlet.report.Severity;
import dev.gauntlet.verdict.Result;
import dev.gauntlet.verdict.TestResult;
import dev.gauntlet.verdict.Verdict;
import dev.gauntlet.verify.TinyProblem;
import dev.gauntlet.verify.solution.JudgedSolution;
import dev.gauntlet.verify.solution.Label;
import dev.gauntlet.verify.solution.LabelledSolution;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules for runs near a limit of one second, on given times: real ones would not stay put. */
class CloseTimingTest {
  private static TestResult run(Verdict verdict, long cpuMs) {
    boolean borderline = Math.abs(cpuMs - 1000) <= 300;
    return new TestResult(
        "t", "g", verdict, cpuMs, cpuMs, 0, borderline, false, 1, "", "", "", Place.NOWHERE, 1, "");
  }

  private static JudgedSolution judged(String label, TestResult... runs) {
    return new JudgedSolution(
        new LabelledSolution(Path.of("A.java"), Label.of(label)),
        Optional.empty(),
        Result.of(List.of(), List.of(runs)));
  }

  @Test
  void aLabelThatIsMissedOnlyNearTheLimitStillCounts() {
    assertThat(
            List.of(
                judged("accepted", run(TLE, 1100), run(AC, 10)),
                judged("time_limit_exceeded", run(AC, 800)),
                judged("wrong_answer", run(TLE, 1100), run(WA, 10))))
        .allMatch(JudgedSolution::ok)
        .noneMatch(JudgedSolution::matchesLabel);
  }

  @Test
  void aClearMissFailsEvenBehindANarrowOne() {
    assertThat(
            List.of(
                judged("accepted", run(TLE, 1500)),
                judged("accepted", run(TLE, 1100), run(WA, 10)),
                judged("time_limit_exceeded", run(AC, 600)),
                judged("wrong_answer", run(AC, 900)),
                judged("wrong_answer", run(TLE, 1100))))
        .noneMatch(JudgedSolution::ok);
  }

  @Test
  void aSmallMarginOnEitherSideIsOnlyAWarning() {
    assertThat(margins(400, 1500).findings()).isEmpty();
    assertThat(margins(400, 1500).suggestedMs()).isEqualTo(1000);
    assertThat(margins(600, 1200).suggestedMs()).isEqualTo(1500);
    assertThat(margins(600, 1200).findings())
        .hasSize(2)
        .allMatch(finding -> finding.kind() == FindingKind.CLOSE_TIMING)
        .allMatch(finding -> finding.severity() == Severity.WARNING);
  }

  private static TimeMargins margins(long acceptedMs, long tooSlowMs) {
    LabelledSolution any = judged("accepted").solution();
    return new TimeMargins(
        1000,
        new TimeMargins.TimedRun(any, "t", acceptedMs),
        Optional.of(new TimeMargins.TimedRun(any, "t", tooSlowMs)));
  }

  @Test
  void anAcceptedSolutionThatUsesMostOfTheLimitIsWarnedOfAndPasses(@TempDir Path folder) {
    // It watches the CPU time of the whole process, because the judge also counts the JIT's
    // threads.
    String burn =
        "while (a == 7 && ((com.sun.management.OperatingSystemMXBean)"
            + " java.lang.management.ManagementFactory.getOperatingSystemMXBean())"
            + ".getProcessCpuTime() < 1_450_000_000) {}";
    var report =
        TinyProblem.in(folder)
            .file(
                "tests.yaml",
                "reference: reference/Main.java\ngroups: [{name: a, tests: [{name: slow, input: 7 7}]}]")
            .solution("accepted/Slow.java", burn + TinyProblem.RIGHT)
            .verify("--time-limit", "2s");
    assertThat(report.ends(0).findings("kind", "close-timing")).isNotEmpty();
    assertThat(report.json().at("/time/slowestAccepted/test").asText()).isEqualTo("a/slow");
    assertThat(report.json().at("/time/suggestedMs").asLong()).isGreaterThan(2000);
  }
}
