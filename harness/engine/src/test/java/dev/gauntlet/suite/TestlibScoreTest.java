package dev.gauntlet.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestlibScoreTest {
  @ParameterizedTest
  @CsvSource({
    "7, points 0.5 half right, 0.5",
    "7, debugging~points 1, 1",
    "0, partially correct (0) nothing, 0",
    "1, partially correct (1), 1",
    "90, partially correct (40), 40",
    "0, ok points 3,",
    "1, points 3 and 4 are too close,",
    "1, wrong answer found~partially correct (1),",
    "3, partially correct (40),"
  })
  void aScoreNeedsBothItsStatusLineAndItsExitCode(int exitCode, String errors, String points) {
    assertThat(TestlibScore.parse(exitCode, errors.replace('~', '\n')).map(TestlibScore::points))
        .isEqualTo(Optional.ofNullable(points));
  }
}
