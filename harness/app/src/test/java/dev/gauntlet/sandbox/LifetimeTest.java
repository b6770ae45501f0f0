package dev.gauntlet.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.Processes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LifetimeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"INT", "KILL"})
  void nothingOutlivesTheHarness(String signal) throws Exception {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    gauntlet.write(
        "Main.java", GauntletCli.solution("Thread.sleep(50_000); // " + System.nanoTime()));
    Process harness =
        gauntlet.start(List.of(), "judge", "sum", "Main.java", "--cold", "--time-limit=30s");
    try {
      Processes.await(
          "the solution",
          () -> harness.descendants().anyMatch(p -> Processes.commandLine(p).endsWith(" Main ")));
      List<ProcessHandle> all = harness.descendants().toList();
      assertThat(all).anyMatch(p -> Processes.commandLine(p).contains("CompileServer"));
      Processes.signal(harness, signal);
      assertThat(harness.waitFor()).isNotZero();
      Processes.awaitGone(all);
    } finally {
      harness.destroyForcibly();
    }
  }

  @Test
  void aSolutionCannotReadTheAnswersOrTheCache() {
    GauntletCli gauntlet = GauntletCli.in(folder).withSumProblem();
    String answer = folder.resolve("problems/sum/data/sample/1.ans").toString();
    gauntlet.write(
        "Answer.java",
        GauntletCli.solution("System.out.print(Files.readString(Path.of(\"" + answer + "\")));"));
    gauntlet.write(
        "Cache.java",
        GauntletCli.solution(
            "Files.list(Path.of(\""
                + GauntletCli.CACHE
                + "/v1/startup\")); System.out.print(a + b);"));
    GauntletCli.Outcome outcome =
        gauntlet.run("judge", "sum", "Answer.java", "Cache.java", "--json");
    assertThat(outcome.json().get("results"))
        .hasSize(2)
        .allSatisfy(
            result ->
                assertThat(result.at("/tests/0/message").asText())
                    .containsPattern("AccessDenied|NoSuchFile"));
  }

  @Test
  void aHugeInputAndAFloodFitASmallHarness() throws Exception {
    GauntletCli gauntlet =
        GauntletCli.in(folder).with("GAUNTLET_CACHE", folder.resolve("cache").toString());
    gauntlet.write("p/problem.yaml", "limits: {time_limit: 30, output: 100}\n");
    gauntlet.write("p/data/1.in", "1234567\n".repeat(10 << 20));
    gauntlet.write("p/data/1.ans", "1234567\n".repeat(10 << 20));
    String main = "class A { public static void main(String[] a) throws Exception { %s } }";
    gauntlet.write("Echo.java", main.formatted("System.in.transferTo(System.out);"));
    gauntlet.write("Flood.java", main.formatted("for (;;) System.out.write(new byte[1 << 16]);"));
    Process harness = gauntlet.start(List.of("-Xmx48m"), "judge", "p", "Echo.java", "Flood.java");
    assertThat(harness.waitFor()).isEqualTo(1);
    assertThat(folder.resolve("out")).content().contains("AC Accepted", "OLE Output limit");
  }

  @Test
  void doctorTriesEveryProtection() {
    GauntletCli.Outcome outcome = GauntletCli.in(folder).run("doctor");
    assertThat(outcome.exitCode()).as("%s", outcome).isZero();
    assertThat(outcome.out())
        .contains("file wall", "no socket can be opened")
        .doesNotContain("FAILED");
  }

  @Test
  void doctorNamesTheRemedyForAMissingWall() {
    GauntletCli.Outcome outcome =
        GauntletCli.in(folder)
            .with("GAUNTLET_SANDBOX", "bubblewrap")
            .with("PATH", "/nowhere")
            .run("doctor");
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.out()).contains("FAILED", "install bubblewrap");
  }
}
