package dev.gauntlet.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts written for the release still find its flags, exit codes and JSON fields. */
class ReleasedCommandsTest {
  @TempDir Path folder;

  static List<String> flags() throws IOException {
    return ReleaseFiles.lines("flags.txt");
  }

  @ParameterizedTest
  @MethodSource("flags")
  void aCommandKeepsItsFlags(String line) {
    String[] commandAndFlags = line.split(": ");
    String arguments = (commandAndFlags[0] + " --help").substring("gauntlet ".length());

    Outcome help = GauntletCli.in(folder).run(arguments.split(" "));

    assertThat(help.exitCode()).isZero();
    for (String flag : commandAndFlags[1].split(" ")) {
      String end = flag.endsWith("=") ? "" : "[,\\s]";
      assertThat(help.out()).containsPattern("(?m)^ +(-\\w, )?" + Pattern.quote(flag) + end);
    }
  }

  static List<Named<JsonNode>> commands() throws IOException {
    List<Named<JsonNode>> commands = new ArrayList<>();
    new YAMLMapper()
        .readTree(ReleaseFiles.FOLDER.resolve("commands.yaml").toFile())
        .forEach(command -> commands.add(Named.of(command.get("run").asText(), command)));
    return commands;
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandKeepsItsExitCodeAndJsonFields(JsonNode released) throws IOException {
    Outcome outcome =
        ReleaseFiles.copyWorkspaceTo(folder).run(released.get("run").asText().split(" "));

    assertThat(outcome.exitCode()).as("%s", outcome).isEqualTo(released.get("exit").asInt());
    if (released.has("fields")) {
      JsonNode document =
          released.has("file")
              ? ReleaseFiles.readJson(folder.resolve(released.get("file").asText()))
              : outcome.json();
      List<String> fields = new ArrayList<>();
      released.get("fields").forEach(field -> fields.add(field.asText()));
      assertThat(ReleaseFiles.fieldsOf(document)).containsAll(fields);
      assertThat(document.get("schema").asInt()).isEqualTo(1);
    }
  }
}
