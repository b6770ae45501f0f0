package dev.gauntlet.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewProblemTest {
  @TempDir Path folder;

  @Test
  void aNewProblemPassesVerifyAtOnceAndPointsEditorsAtTheSchemas() throws IOException {
    GauntletCli gauntlet = GauntletCli.in(folder);
    assertThat(gauntlet.run("new", "first").exitCode()).isZero();

    var report = new TinyProblem(gauntlet).verify("first").ends(0);
    assertThat(report.json().get("findings").findValuesAsText("kind")).isSubsetOf("close-timing");
    assertThat(report.json().get("solutions"))
        .extracting(s -> s.get("verdict").asText())
        .containsExactly("AC", "TLE", "WA", "WA");
    for (String name : List.of("problem.yaml", "tests.yaml")) {
      Path file = folder.resolve("problems/first").resolve(name);
      String schema = Files.readAllLines(file).get(0).split("\\$schema=", 2)[1];
      assertThat(Path.of(file.toUri().resolve(schema))).isRegularFile();
    }
  }

  @Test
  void nothingIsOverwrittenOrHalfWritten() {
    GauntletCli gauntlet = GauntletCli.in(folder);
    Path mine = gauntlet.write("solutions/taken/accepted/PrefixSums.java", "mine");
    GauntletCli.Outcome outcome = gauntlet.run("new", "taken");
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("solutions/taken", "exists already");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("problems")).doesNotExist();
  }

  @Test
  void anIdIsNeverAPath() {
    for (String id : List.of("a/b", "..", ".hidden", "", "two words")) {
      GauntletCli.Outcome outcome = GauntletCli.in(folder).run("new", id);
      assertThat(outcome.exitCode()).isEqualTo(2);
      assertThat(outcome.err()).contains("cannot be a problem's id");
    }
    assertThat(folder).isEmptyDirectory();
  }
}
