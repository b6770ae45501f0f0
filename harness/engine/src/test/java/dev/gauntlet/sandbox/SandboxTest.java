package dev.gauntlet.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.status.JudgeFailureException;
import dev.gauntlet.testing.Processes;
import dev.gauntlet.testing.ProjectFolders;
import dev.gauntlet.testing.TestSandboxes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Raw system calls from a native probe, since nothing inside a JVM is a boundary. */
@ParameterizedClass
@ValueSource(strings = {"landlock", "bubblewrap"})
class SandboxTest {
  private static final BoxLimits LIMITS =
      new BoxLimits(10_000_000, 20_000_000, 64 << 10, 8192, 1024);
  private static final Path PROBE = ProjectFolders.ROOT.resolve("harness/target/probe");

  private final String backend;
  private Sandbox sandbox;
  private Path decoyFile;
  private Process decoyProcess;
  private ServerSocket decoyListener;

  SandboxTest(String backend) {
    this.backend = backend;
  }

  @BeforeAll
  static void compileProbe() throws Exception {
    Files.createDirectories(PROBE.getParent());
    Path source = ProjectFolders.ROOT.resolve("harness/engine/src/test/c/probe.c");
    Process cc =
        new ProcessBuilder(
                "cc", "-Wall", "-Wextra", "-Werror", "-pthread", "-o", "" + PROBE, "" + source)
            .redirectErrorStream(true)
            .start();
    String said = new String(cc.getInputStream().readAllBytes());
    assertThat(cc.waitFor()).as(said).isZero();
  }

  @BeforeEach
  void makeDecoys(@TempDir Path folder) throws IOException {
    decoyFile = Files.writeString(folder.resolve("decoy"), "secret");
    decoyProcess = new ProcessBuilder("sleep", "60").start();
    decoyListener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    sandbox = TestSandboxes.require(backend);
  }

  @AfterEach
  void removeDecoys() throws IOException {
    decoyProcess.destroyForcibly();
    decoyListener.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read",
        "list",
        "write",
        "create",
        "open-truncating",
        "open-for-neither",
        "truncate",
        "unlink",
        "rename",
        "link",
        "symlink",
        "mkdir",
        "chmod",
        "chown",
        "utimes",
        "flock",
        "fork",
        "setsid",
        "setpgid",
        "deathsig",
        "kill",
        "tgkill",
        "sigqueue",
        "setown",
        "prlimit",
        "core-limit",
        "cpu-limit",
        "setpriority",
        "setaffinity",
        "environ",
        "descriptor",
        "tcp",
        "udp",
        "unix",
        "memfd",
        "shared-memory"
      })
  void refusesWhatWorksOutside(String attempt) throws Exception {
    assertThat(run(attempt).exitCode()).as("in a box").isEqualTo(1);
    assertThat(decoyFile).hasContent("secret");
    assertThat(new ProcessBuilder(command(attempt)).start().waitFor()).as("outside").isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"write", "open-truncating", "truncate", "unlink", "chmod", "utimes", "flock"})
  void aReadableFileCannotBeChanged(String attempt) {
    assertThat(run("read", decoyFile).exitCode()).isZero();
    assertThat(run(attempt, decoyFile).exitCode()).isEqualTo(1);
    assertThat(decoyFile).hasContent("secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"report-channel", "change-input", "kill-itself", "extra-descriptors"})
  void theBoxItselfIsOutOfReach(String attempt) {
    assertThat(run(attempt).exitCode()).isEqualTo(1);
  }

  @Test
  void evenRootKeepsNoCapability() throws IOException {
    Files.setPosixFilePermissions(decoyFile, Set.of());
    assertThat(run("read", decoyFile).exitCode()).isEqualTo(1);
  }

  @Test
  void memoryIsWatchedAfterTheFirstThreadHasEnded() {
    Measurements run = run("hoard-without-first-thread");
    assertThat(run.stop()).isEqualTo(Measurements.Stop.MEMORY);
    assertThat(run.memoryKb()).isGreaterThan(LIMITS.memoryKb());
  }

  @Test
  void nothingOfTheEnvironmentIsInherited() {
    List<Path> readable = new ArrayList<>(Jdk.current().readable());
    readable.add(Path.of("/usr/bin/env"));
    String seen =
        sandbox.run(
            new Box(List.of("/usr/bin/env"), readable, LIMITS),
            Content.empty(),
            (run, output) -> new String(output.readAllBytes()));
    assertThat(seen).isEqualTo("LC_ALL=C.UTF-8\n");
  }

  @Test
  void aProgramDiesWithItsLauncherHoweverItTriesNotTo() {
    try (ServerBox server = sandbox.serve(box("exec-from-a-thread"))) {
      List<ProcessHandle> all = asleep(server);
      program(all).parent().orElseThrow().destroyForcibly();
      Processes.awaitGone(all);
      assertThatThrownBy(() -> server.finish(5000)).isInstanceOf(JudgeFailureException.class);
    }
  }

  @Test
  void aProgramKilledFromOutsideIsAFaultOfTheJudge() {
    try (ServerBox server = sandbox.serve(box("sleep"))) {
      program(asleep(server)).destroyForcibly();
      assertThatThrownBy(() -> server.finish(20_000)).hasMessageContaining("outside the sandbox");
    }
  }

  @Test
  void closingAServerLeavesNothing() {
    ServerBox server = sandbox.serve(box("sleep"));
    List<ProcessHandle> all = asleep(server);
    server.close();
    Processes.awaitGone(all);
  }

  @Test
  void aProgramThatCannotStartIsAFaultOfTheJudge() {
    Box missing = new Box(List.of("/no/such/program"), List.of(), LIMITS);
    assertThatThrownBy(() -> sandbox.run(missing, Content.empty(), (run, output) -> run))
        .isInstanceOf(JudgeFailureException.class)
        .hasMessageContaining("execve /no/such/program");
  }

  @Test
  void aMissingBackendIsRefusedWithTheRemedy() {
    Map<String, String> environment = Map.of("GAUNTLET_SANDBOX", "bubblewrap", "PATH", "/nowhere");
    assertThatThrownBy(() -> Sandbox.open(new Cache(ProjectFolders.CACHE), environment))
        .isInstanceOf(JudgeFailureException.class)
        .hasMessageContaining("install bubblewrap");
  }

  @Test
  void aBubblewrapThatCannotWorkIsRefusedWithTheRemedy(@TempDir Path tools) throws IOException {
    Path bwrap = Files.writeString(tools.resolve("bwrap"), "#!/bin/sh\necho denied >&2; exit 1");
    assertThat(bwrap.toFile().setExecutable(true)).isTrue();
    Map<String, String> environment =
        Map.of("GAUNTLET_SANDBOX", "bubblewrap", "PATH", tools.toString(), "container", "podman");
    assertThatThrownBy(() -> Sandbox.open(new Cache(ProjectFolders.CACHE), environment))
        .isInstanceOf(JudgeFailureException.class)
        .hasMessageContainingAll("denied", "Update Docker Desktop", "seccomp=unconfined");
  }

  /** The processes of this test's box, once its program sleeps. */
  private List<ProcessHandle> asleep(ServerBox server) {
    assertThat(server.ask(10_000, 20_000, channel -> new String(channel.in().readNBytes(6))))
        .hasValue("asleep");
    return ProcessHandle.current().descendants().filter(this::mentionsTheDecoy).toList();
  }

  private boolean mentionsTheDecoy(ProcessHandle process) {
    return Processes.commandLine(process).contains(decoyFile.toString());
  }

  private static ProcessHandle program(List<ProcessHandle> all) {
    return all.stream()
        .filter(p -> Processes.commandLine(p).startsWith("" + PROBE))
        .findAny()
        .orElseThrow();
  }

  private List<String> command(String attempt) {
    return List.of(
        "" + PROBE,
        attempt,
        "" + decoyFile,
        "" + decoyProcess.pid(),
        "" + decoyListener.getLocalPort());
  }

  private Box box(String attempt, Path... alsoReadable) {
    List<Path> readable = new ArrayList<>(Jdk.current().readable());
    readable.add(PROBE);
    readable.addAll(List.of(alsoReadable));
    return new Box(command(attempt), readable, LIMITS);
  }

  private Measurements run(String attempt, Path... alsoReadable) {
    return sandbox.run(box(attempt, alsoReadable), Content.of(new byte[1]), (run, output) -> run);
  }
}
