package dev.gauntlet.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.suite.CheckResult;
import dev.gauntlet.suite.CheckedRun;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatPolicyTest {
  private final RepeatPolicy policy = new RepeatPolicy(Limits.DEFAULT);

  /** A run is its CPU time in ms, after "hang:" or "stopped:" if a limit stopped it. */
  @ParameterizedTest
  @CsvSource({
    "100,                    100,  1, false",
    "699,                    699,  1, false",
    "800,                    800,  1, true",
    "1000,                   1000, 1, true",
    "1100 900,               900,  2, true",
    "1400 200,               200,  2, true",
    "1100 1200 950,          950,  3, true",
    "1200 1100 1150,         1100, 3, true",
    "1450 1400 1420,         1400, 3, false",
    "1100 stopped:1500 1200, 1100, 3, true",
    "stopped:1500,           1500, 1, false",
    "hang:5 100,             100,  2, false",
    "hang:5 hang:6,          5,    2, false",
  })
  void theBestOfTheRunsThatAreDueCounts(String runs, long cpuMs, int count, boolean borderline) {
    RepeatPolicy.BestRun best = choose(runs);
    assertThat(best.run().measured().cpuUs()).isEqualTo(cpuMs * 1000);
    assertThat(best.runs()).isEqualTo(count);
    assertThat(best.borderline()).isEqualTo(borderline);
  }

  @Test
  void afterTwoHangsNoHangIsRepeatedButANarrowMissStillIs() {
    assertThat(choose("hang:5 100").runs()).isEqualTo(2);
    assertThat(choose("hang:5 hang:5").runs()).isEqualTo(2);
    assertThat(choose("hang:5 hang:5").runs()).isEqualTo(2);
    assertThat(choose("hang:5").runs()).isEqualTo(1);
    assertThat(choose("1100 900").runs()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, 0, 1001, 3",
    "NONE, 1, 1100, 3",
    "NONE, 1, 10, 1",
    "MEMORY, 0, 1200, 1",
    "OUTPUT, 0, 1200, 1",
    "THREADS, 0, 10, 1"
  })
  void onlyATimeoutIsRepeated(Measurements.Stop stop, int exitCode, long cpuMs, int runs) {
    CheckedRun run =
        new CheckedRun(
            new Measurements(stop, exitCode, 0, cpuMs * 1000, 0, 0, ""),
            CheckResult.RIGHT,
            new byte[0]);
    assertThat(policy.choose(run, () -> run).runs()).isEqualTo(runs);
  }

  private RepeatPolicy.BestRun choose(String runs) {
    Iterator<CheckedRun> next = Stream.of(runs.split(" ")).map(RepeatPolicyTest::run).iterator();
    RepeatPolicy.BestRun best = policy.choose(next.next(), next::next);
    assertThat(next).isExhausted();
    return best;
  }

  private static CheckedRun run(String text) {
    String[] parts = text.split(":");
    Measurements.Stop stop =
        switch (parts[0]) {
          case "hang" -> Measurements.Stop.WALL;
          case "stopped" -> Measurements.Stop.CPU;

          default -> Measurements.Stop.NONE;
        };
    long cpuUs = Long.parseLong(parts[parts.length - 1]) * 1000;
    return new CheckedRun(
        new Measurements(stop, 0, 0, cpuUs, cpuUs, 0, ""), CheckResult.RIGHT, new byte[0]);
  }
}
