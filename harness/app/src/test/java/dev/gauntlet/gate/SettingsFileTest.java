package dev.gauntlet.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file gauntlet.yaml as people save it. Its one solution is skipped, so nothing is judged. */
class SettingsFileTest {
  private static final String SETTINGS =
      "solutions:\r\n  - {path: \"스터디/{id}.java\", problem: \"{id}\"}\r\n";
  private static final String MAPPED = "스터디/two.java: skipped: there is no problem 'two'";

  @TempDir Path folder;

  private String gate(String name, byte[] settings) {
    Repository repository = Repository.empty(folder);
    GauntletCli.in(folder).write(name, settings);
    return repository.branch().write("스터디/two.java", "").submit().out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void unicodeWithAByteOrderMarkIsReadWithNoWarning(String encoding) {
    byte[] bytes = ("\uFEFF" + SETTINGS).getBytes(Charset.forName(encoding));

    assertThat(gate("gauntlet.yaml", bytes)).contains(MAPPED).doesNotContain("warning");
  }

  @Test
  void aGuessedEncodingIsNamedOnce() {
    assertThat(gate("gauntlet.yaml", SETTINGS.getBytes(Charset.forName("x-windows-949"))))
        .contains(MAPPED)
        .containsOnlyOnce("gauntlet.yaml: warning: this is not Unicode, so it was read as CP949");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gauntlet.YAML", ".gauntlet.yaml", "gauntlet.yaml.txt"})
  void aFileWithNearlyTheRightNameIsNotIgnoredInSilence(String name) {
    assertThat(gate(name, SETTINGS.getBytes(UTF_8)))
        .contains(name + ": warning: this file is not read")
        .doesNotContain(MAPPED);
  }
}
