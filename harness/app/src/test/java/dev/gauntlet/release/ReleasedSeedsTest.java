package dev.gauntlet.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.diagnostic.Place;
import dev.gauntlet.format.InputFormat;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Generators written for the release still compile, and a seed still gives the same input. */
class ReleasedSeedsTest {
  @TempDir Path folder;

  @Test
  void theGeneratorsApiKeepsItsSignatures() throws IOException {
    String jar = GauntletCli.HOME.resolve("generators/target/generators.jar").toString();
    String[] types =
        Files.readString(ReleaseFiles.FOLDER.resolve("generators-api.txt")).split("}\n");
    assertThat(types).hasSize(11);
    for (String released : types) {
      Matcher name = Pattern.compile("dev\\.gauntlet\\.generators\\.\\w+").matcher(released);
      assertThat(name.find()).isTrue();
      assertThat(javap("-public", "-constants", "-cp", jar, name.group()))
          .containsAll(released.lines().toList());
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release/generated-tests.txt", delimiter = ' ')
  void aGeneratorCallGivesTheSameTest(String problem, String test, String hash) throws Exception {
    Outcome shown = ReleaseFiles.copyWorkspaceTo(folder).run("show", problem, test, "--input");

    assertThat(ReleaseFiles.sha256(shown.out().getBytes(UTF_8))).as(shown.err()).isEqualTo(hash);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release/format-inputs.txt", delimiter = ' ')
  void aFormatGivesTheSameInput(String name, long seed, double size, String hash) throws Exception {
    String declaration = Files.readString(ReleaseFiles.FOLDER.resolve("formats/" + name + ".txt"));

    byte[] input = InputFormat.parse(declaration, Place.NOWHERE).generate(seed, size).orElseThrow();

    assertThat(ReleaseFiles.sha256(input)).isEqualTo(hash);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release/stress-cases.txt", delimiter = ' ')
  void aRepeatCommandGivesTheSameCase(long seed, int number, String hash) throws Exception {
    String command =
        "stress stretch other/AlwaysWrong.java --seed %d --from %d --cases 1 --shrink-seconds 0 --json"
            .formatted(seed, number);

    Outcome found = ReleaseFiles.copyWorkspaceTo(folder).run(command.split(" "));

    String input = found.json().at("/counterexample/input").asText();
    assertThat(ReleaseFiles.sha256(input.getBytes(UTF_8))).as("%s", found).isEqualTo(hash);
  }

  private static List<String> javap(String... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text, true);
    ToolProvider.findFirst("javap").orElseThrow().run(writer, writer, arguments);
    return text.toString().lines().toList();
  }
}
