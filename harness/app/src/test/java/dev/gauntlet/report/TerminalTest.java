package dev.gauntlet.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private static String screen(boolean isTerminal, Map<String, String> environment) {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(screen);
    Terminal terminal = new Terminal(stream, stream, isTerminal, isTerminal, environment);
    terminal.show("Judging", 1, 2);
    terminal.println(terminal.green("AC"));
    return screen.toString();
  }

  @Test
  void aTerminalGetsColourAndABarThatIsClearedBeforeResults() {
    assertThat(screen(true, Map.of("TERM", "xterm")))
        .isEqualTo("\rJudging [##########----------] 1/2\033[K\r\033[K\033[1;32mAC\033[0m\n");
  }

  @Test
  void noColorTakesAwayOnlyTheColour() {
    assertThat(screen(true, Map.of("TERM", "xterm", "NO_COLOR", "1")))
        .contains("Judging")
        .endsWith("\033[KAC\n");
  }

  @Test
  void anythingElseGetsPlainText() {
    assertThat(screen(false, Map.of("TERM", "xterm"))).isEqualTo("AC\n");
    assertThat(screen(true, Map.of("TERM", "dumb"))).isEqualTo("AC\n");
  }
}
