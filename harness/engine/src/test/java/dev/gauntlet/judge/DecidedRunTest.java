package dev.gauntlet.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Languages;
import dev.gauntlet.limits.Limits;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Launch;
import dev.gauntlet.sandbox.Measurements;
import dev.gauntlet.suite.CheckResult;
import dev.gauntlet.suite.CheckedRun;
import dev.gauntlet.suite.TestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecidedRunTest {
  /** The message for a run that was stopped at the wall limit, with a time limit of one second. */
  private static String message(long cpuMs, String file, String text) {
    Program program =
        new Program(
            Source.of(Map.of(file, text.getBytes(UTF_8))),
            Languages.builtIn().byId("c").orElseThrow(),
            new Content.Cached(Path.of("unused"), 0, ""),
            List.of(),
            file,
            Optional.empty(),
            Optional.empty());
    Launch launch = new Launch(program, List.of(), Limits.DEFAULT.withTimeMs(1000));
    Measurements measured = new Measurements(Measurements.Stop.WALL, 0, 9, cpuMs * 1000, 0, 0, "");
    CheckedRun run = new CheckedRun(measured, CheckResult.RIGHT, new byte[0]);
    TestCase test = TestCase.unnamed(Content.empty(), Content.empty());
    return new DecidedRun(test, launch, new RepeatPolicy.BestRun(run, 1, false), false)
        .toResult()
        .message();
  }

  @Test
  void aRunThatUsedUpItsCpuTimeIsNotToldThatItSleeps() {
    assertThat(message(1200, "a.c", "")).isEqualTo("used more than 1 s of CPU time");
    assertThat(message(20, "a.c", "")).contains("it sleeps");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      true  | a.cpp  | freopen((name + ".in").c_str(), "r", stdin);
      true  | a.cpp  | ifstream fin("sum.in");
      true  | A.java | new BufferedReader(new FileReader("sum.in"))
      true  | a.py   | sys.stdin = open('sum.in')
      false | a.cpp  | // freopen("sum.in", "r", stdin);
      false | a.cpp  | #ifndef ONLINE_JUDGE~freopen("in.txt", "r", stdin);~#endif
      false | A.java | new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"))
      false | a.py   | open(0, 'rb'); open('/dev/stdin')
      """)
  void aFailingSolutionThatOpensFilesGetsAHint(boolean hinted, String file, String text) {
    assertThat(message(20, file, text.replace('~', '\n')).contains("opens files"))
        .isEqualTo(hinted);
  }
}
