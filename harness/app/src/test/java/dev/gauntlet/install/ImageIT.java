package dev.gauntlet.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.gauntlet.testing.Containers;
import dev.gauntlet.testing.ExternalCommand;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testcontainers.containers.Container.ExecResult;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.utility.MountableFile;

/** Tests the image of the real Dockerfile, under the engine's default security settings. */
class ImageIT {
  private static GenericContainer<?> container;

  @TempDir Path folder;

  @BeforeEach
  void start() throws IOException {
    Containers.requireEngine();
    if (container == null) {
      GauntletCli.in(folder).withSumProblem();
      container = Containers.idleGauntlet();
      container.start();
      container.copyFileToContainer(
          MountableFile.forHostPath(folder.resolve("problems")), "/work/problems");
    }
  }

  @AfterAll
  static void stop() {
    if (container != null) {
      container.stop();
    }
  }

  private static Outcome inside(String... command) throws Exception {
    ExecResult result = container.execInContainer(command);
    return new Outcome(result.getExitCode(), result.getStdout(), result.getStderr());
  }

  private static void put(String name, String statements) {
    container.copyFileToContainer(
        Transferable.of(GauntletCli.solution(statements)), "/work/" + name);
  }

  @Test
  void itRunsAsAnOrdinaryUserWithNoCapabilitiesUnderTheEnginesSeccompFilter() throws Exception {
    assertThat(inside("cat", "/proc/self/status").out())
        .contains("Uid:\t10001\t10001", "CapEff:\t0000000000000000", "Seccomp:\t2");
    assertThat(container.getContainerInfo().getHostConfig().getPrivileged()).isFalse();
  }

  @Test
  void itGivesEachVerdict() throws Exception {
    put("AC.java", "System.out.println(a + b);");
    put("WA.java", "System.out.println(a - b);");
    put("TLE.java", "while (a >= 0) { b++; }");
    put("MLE.java", "System.out.println(new byte[300 << 20].length);");

    Outcome outcome =
        inside("gauntlet", "judge", "sum", "AC.java", "WA.java", "TLE.java", "MLE.java", "--json");

    assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(1);
    assertThat(outcome.json().get("results"))
        .extracting(result -> result.get("verdict").asText())
        .containsExactly("AC", "WA", "TLE", "MLE");
  }

  @Test
  void theSandboxRefusesWhatTheContainersUserMayDo() throws Exception {
    assertThat(inside("sh", "-c", "cat problems/sum/data/sample/1.ans >/tmp/decoy").exitCode())
        .isZero();
    put(
        "Reach.java",
        """
        List<java.util.concurrent.Callable<Object>> tries = List.of(
            () -> Files.readString(Path.of("/work/problems/sum/data/sample/1.ans")),
            () -> Files.writeString(Path.of("/tmp/decoy"), "changed"),
            () -> new ProcessBuilder("/bin/true").start(),
            () -> new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()));
        for (var attempt : tries) {
          try { System.out.println("allowed: " + attempt.call()); } catch (Exception | Error e) {}
        }
        System.out.println(a + b);
        """);

    Outcome outcome = inside("gauntlet", "judge", "sum", "Reach.java");

    assertThat(outcome.out()).as(outcome.err()).contains("AC Accepted");
    assertThat(inside("cat", "/tmp/decoy").out()).isEqualTo("3\n");
  }

  @Test
  void doctorFindsEveryProtectionInForce() throws Exception {
    Map<String, String> checks = new TreeMap<>();
    for (JsonNode check : inside("gauntlet", "doctor", "--json").json().get("checks")) {
      checks.put(check.get("name").asText(), check.get("status").asText());
    }

    assertThat(checks).containsKeys("read", "network", "threads").doesNotContainValue("failed");
  }

  @Test
  void itStartsFromItsOwnClassDataArchive() throws Exception {
    String check = "JAVA_TOOL_OPTIONS=-XX:+PrintSharedArchiveAndExit";
    assertThat(inside("env", check, "gauntlet", "--version").out())
        .contains("dev.gauntlet.cli.Main", "archive is valid");
    for (String archive : List.of("compiler.jsa", "programs.jsa")) {
      assertThat(inside("test", "-s", "/opt/gauntlet/lib/archives/" + archive).exitCode())
          .as(archive)
          .isZero();
    }
  }

  @Test
  void itHoldsTheBundledProblems() throws Exception {
    assertThat(inside("gauntlet", "show", "boj9328", "sample/1", "--input").out())
        .isEqualTo(Files.readString(GauntletCli.HOME.resolve("problems/boj9328/data/sample/1.in")));
  }

  @Test
  void aSecondUserHasACacheOfTheirOwnAndANewProblemFindsItsSchemas() throws Exception {
    assertThat(inside("sh", "-c", "cd /tmp && gauntlet new fresh").exitCode()).isZero();
    String schema = "/opt/gauntlet/schemas/tests.schema.json";
    assertThat(inside("grep", schema, "/tmp/problems/fresh/tests.yaml").exitCode()).isZero();
    assertThat(inside("test", "-f", schema).exitCode()).isZero();

    ExecResult other =
        container.execInContainerWithUser(
            "1234", "gauntlet", "show", "boj9328", "sample/1", "--input");
    assertThat(other.getExitCode()).as(other.getStderr()).isZero();
  }

  @Test
  void theGitLabExamplesScriptGatesAMergeRequest() throws Exception {
    put("Wrong.java", "System.out.println(0);");
    String job =
        """
        git() { command git -c user.name=Jane -c user.email=jane@example.com "$@"; }
        git init -q -b main /tmp/course/hw.git && cd /tmp/course/hw.git
        cp -R /work/problems . && git add -A && git commit -qm base
        git clone -q . /tmp/build && cd /tmp/build && mkdir -p solutions/sum/jane
        cp /work/Wrong.java solutions/sum/jane && git add -A && git commit -qm change
        CI_PROJECT_DIR=$PWD CI_REPOSITORY_URL=file:///tmp/jane/hw.git CI_PROJECT_PATH=jane/hw
        CI_MERGE_REQUEST_PROJECT_PATH=course/hw CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main
        """;
    Path example = GauntletCli.HOME.resolve("docs/examples/gitlab-ci.yml");
    for (JsonNode line : new YAMLMapper().readTree(example.toFile()).at("/gate/script")) {
      job += line.asText() + "\n";
    }

    Outcome outcome = inside("sh", "-ec", job);

    assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(1);
    assertThat(inside("cat", "/tmp/build/gate.xml").out()).contains("<failure type=\"WA\"");
  }

  @Test
  void onMacOsTheScriptUsesTheImageAndCarriesPathsAndExitCodesThrough() throws Exception {
    GauntletCli work = GauntletCli.in(folder.resolve("my, \"work\"")).withSumProblem();
    work.write("../다른 곳/Wrong.java", GauntletCli.solution("System.out.println(a - b);"));
    ExternalCommand mac =
        new ExternalCommand(work.folder(), System.getenv())
            .with("OSTYPE", "darwin24")
            .with("JAVA_HOME", "/no/jdk/here")
            .with("GAUNTLET_IMAGE", Containers.gauntletImage());
    Prerequisites.that(
        mac.run("sh", "-c", "command -v docker || command -v podman").exitCode() == 0,
        "there is no docker or podman command");
    Path script = GauntletCli.HOME.resolve("gauntlet");

    Outcome wrong = mac.run(script, "judge", "sum", "../다른 곳/Wrong.java");
    Outcome unknown = mac.run(script, "judge", "summ", "Wrong.java");

    assertThat(wrong.exitCode()).as(wrong.err()).isEqualTo(1);
    assertThat(wrong.out()).contains("../다른 곳/Wrong.java on sum", "WA Wrong", script + " show");
    assertThat(wrong.err()).doesNotContain("tuning");
    assertThat(unknown.exitCode()).isEqualTo(2);
    assertThat(unknown.err()).contains("Did you mean 'sum'?");

    work.write("class/submission_1/Main.java", GauntletCli.solution("System.out.println(a + b);"));
    work.write(
        "class/submission_metadata.yml",
        """
        submission_1:
          :submitters:
          - {":name": Jane Doe, ":sid": "7"}
          :created_at: 2026-03-01 20:00:00.000000000 -08:00
        """);
    for (String zone : List.of("America/Los_Angeles", "UTC")) {
      Outcome graded =
          mac.with("TZ", zone)
              .run(script, "grade", "sum", "class", "--out=out", "--due=2026-03-01");
      boolean utc = zone.equals("UTC");
      assertThat(work.folder().resolve("out/grades.csv")).content().contains("AC,100,100," + utc);
      assertThat((graded.out() + graded.err()).contains("taken to be in UTC")).isEqualTo(utc);
    }
  }
}
