package dev.gauntlet.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.limits.Limits;
import dev.gauntlet.sandbox.Measurements;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
  @ParameterizedTest
  @CsvSource({
    // stop, exit code, signal, CPU ms, output right, verdict, borderline
    "NONE, 0, 0, 699, true, AC, false",
    "NONE, 0, 0, 701, true, AC, true",
    "NONE, 0, 0, 1000, true, AC, true",
    "NONE, 0, 0, 1001, true, TLE, true",
    "NONE, 0, 0, 1400, true, TLE, false",
    "NONE, 1, 0, 1100, false, TLE, true",
    "NONE, 0, 0, 10, false, WA, false",
    "NONE, 1, 0, 10, true, RTE, false",
    "NONE, 0, 11, 10, true, RTE, false",
    "CPU, 0, 9, 1500, true, TLE, false",
    "WALL, 0, 9, 10, true, TLE, false",
    "MEMORY, 0, 9, 1200, true, MLE, false",
    "OUTPUT, 0, 9, 1200, true, OLE, false",
    "THREADS, 0, 9, 10, true, RTE, false"
  })
  void followsFromTheMeasurements(
      Measurements.Stop stop,
      int exitCode,
      int signal,
      long cpuMs,
      boolean right,
      Verdict verdict,
      boolean borderline) {
    Measurements run =
        new Measurements(stop, exitCode, signal, cpuMs * 1000, 0, 0, "OutOfMemoryError");
    assertThat(Verdict.of(run, Limits.DEFAULT, right)).isEqualTo(verdict);
    assertThat(Borderline.includes(run, Limits.DEFAULT)).isEqualTo(borderline);
  }
}
