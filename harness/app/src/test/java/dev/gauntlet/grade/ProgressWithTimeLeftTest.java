package dev.gauntlet.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.report.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ProgressWithTimeLeftTest {
  @Test
  void aLogGetsAnOccasionalLineWithTheTimeLeft() {
    var log = new ByteArrayOutputStream();
    var err = new PrintStream(log, true, UTF_8);
    var clock = LongStream.of(0, 5, 20, 21).map(TimeUnit.SECONDS::toNanos).iterator();
    var progress =
        new ProgressWithTimeLeft(new Terminal(err, err, false, false, Map.of()), clock::nextLong);
    LongStream.of(0, 5, 20, 21).forEach(done -> progress.show("Grading", done, 200));
    assertThat(log.toString(UTF_8)).isEqualTo("Grading: 20 of 200, about 3 min left\n");
  }
}
