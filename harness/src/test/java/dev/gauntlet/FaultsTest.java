package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.Gauntlet;
import dev.gauntlet.testing.Needs;
import dev.gauntlet.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the host does, a right and a wrong solution get their verdicts or a judge fault. */
class FaultsTest {
  private static final String[] JUDGE = {
    "judge", "sum", "Right.java", "Wrong.java", "--time-limit=5s"
  };

  private Gauntlet gauntlet;
  private Path cache;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    cache = Files.createDirectory(folder.resolve("cache"));
    gauntlet = Gauntlet.in(folder).with("GAUNTLET_CACHE", cache.toString());
    gauntlet.write("problems/sum/problem.yaml", "name: Sum\n");
    gauntlet.write(
        "problems/sum/tests.yaml",
        "reference: Sum.java\ngroups: [{name: all, tests: [{generate: Pair 1, count: 4}, Pair 900000]}]");
    gauntlet.write("problems/sum/Sum.java", Gauntlet.solution("System.out.println(a + b);"));
    gauntlet.write(
        "problems/sum/generators/Pair.java",
        "class Pair { public static void main(String[] args) {"
            + " System.out.println(args[1].substring(5, 9) + \" \".repeat(Integer.parseInt(args[0])) + 1); }}");
    gauntlet.write("Right.java", Gauntlet.solution("Thread.sleep(30); System.out.println(b + a);"));
    gauntlet.write("Wrong.java", Gauntlet.solution("System.out.println(a - b);"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"emptied", "changed"})
  void aDamagedCacheIsRebuilt(String damage) throws IOException {
    assertRightResults(gauntlet.run(JUDGE));
    try (Stream<Path> files = Files.walk(cache)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        boolean isIndex = !file.getFileName().toString().contains(".");
        if (damage.equals("emptied")) {
          Files.write(file, new byte[0]);
        } else if (!isIndex && bytes.length > 0) {
          bytes[bytes.length / 2] ^= 1;
          Files.write(file, bytes);
        }
      }
    }
    assertRightResults(gauntlet.run(JUDGE));
  }

  @Test
  void twoRunsCanFillOneCacheAtOnce() throws Exception {
    CompletableFuture<Gauntlet.Outcome> here =
        CompletableFuture.supplyAsync(() -> gauntlet.run(JUDGE));
    assertRightResults(await(Processes.start(gauntlet, List.of(), JUDGE)));
    assertRightResults(here.get());
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 1500})
  void aFullDiskIsAFaultOfTheJudge(int kilobytes) throws Exception {
    Gauntlet.Outcome outcome = withMounts("--size", "" + kilobytes * 1024, "--tmpfs", "" + cache);
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.err()).contains("No space left", "GAUNTLET_CACHE").doesNotContain("\tat ");
  }

  @Test
  void aReadOnlyCacheServesWhatItHasAndSaysWhenItCannot() throws Exception {
    assertRightResults(gauntlet.run(JUDGE));
    assertRightResults(withMounts("--ro-bind", "" + cache, "" + cache));
    gauntlet.write("Wrong.java", Gauntlet.solution("System.out.println(0);"));
    Gauntlet.Outcome outcome = withMounts("--ro-bind", "" + cache, "" + cache);
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.out()).contains("AC Accepted", "JE Judge error", "cannot write the cache");
  }

  @ParameterizedTest
  @CsvSource({
    "cli.Main, 1", "cli.Main, 2", "launcher-, 3", "launcher-, 4",
    "WarmRunner, 5", "WarmRunner, 6", "CompileServer, 7", "programs/, 8"
  })
  void aKillAtARandomMomentNeverGivesAWrongVerdict(String victim, int seed) throws Exception {
    Random random = new Random(seed * 7919L);
    Process harness = Processes.start(gauntlet, List.of(), JUDGE);
    List<ProcessHandle> seen = new ArrayList<>();
    try {
      Thread.sleep(
          victim.startsWith("cli") || victim.startsWith("launcher")
              ? 300 + random.nextInt(900)
              : 0);
      Processes.await(victim, () -> find(harness, victim).isPresent() || !harness.isAlive());
      Optional<ProcessHandle> chosen = find(harness, victim);
      Thread.sleep(random.nextInt(40));
      seen.addAll(harness.descendants().toList());
      chosen.ifPresent(ProcessHandle::destroyForcibly);
      Gauntlet.Outcome outcome = await(harness);
      if (outcome.exitCode() == 3) {
        assertThat(outcome.out() + outcome.err())
            .containsIgnoringCase("judge error")
            .doesNotContain("\tat ");
        assertThat(outcome.out()).doesNotContainPattern("(?m)^(RTE|TLE|MLE|CE) ");
      } else if (!victim.equals("cli.Main")) {
        assertRightResults(outcome);
      }
    } finally {
      harness.destroyForcibly();
    }
    Processes.awaitGone(seen);
    assertRightResults(gauntlet.run(JUDGE));
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  @Test
  void aJvmThatTheHostWillNotStartIsAFaultOfTheJudge() throws Exception {
    String[] large = {"judge", "sum", "Right.java", "--memory-limit=8GB"};
    assertThat(gauntlet.run(large).exitCode()).isZero();
    Gauntlet.Outcome outcome = underUlimit("-v 7000000", large);
    assertThat(outcome.out()).contains("JE Judge error", "an empty program does not run");
  }

  @Test
  void aStackThatTheHostCapsIsAFaultOfTheJudgeOnlyWhenItIsReached() throws Exception {
    String source =
        "#include <stdio.h>\nint down(int n) { volatile char frame[1000]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 0; }\n"
            + "int main() { int a, b; scanf(\"%%d %%d\", &a, &b); printf(\"%%d\", a + b + down(%d)); }";
    gauntlet.write("shallow.c", source.formatted(10));
    gauntlet.write("deep.c", source.formatted(50_000));
    assertThat(underUlimit("-s 8192", "judge", "sum", "shallow.c", "deep.c").out())
        .containsSubsequence("AC Accepted", "JE Judge error", "ulimit -H -s");
  }

  private Gauntlet.Outcome underUlimit(String limit, String... args) throws Exception {
    List<String> wrapper = List.of("sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh");
    return await(
        Processes.startUnder(wrapper, gauntlet, List.of("-Xmx64m", "-XX:+UseSerialGC"), args));
  }

  @Test
  void aHalfWrittenFileIsClearedByTheNextRun() {
    Path leftover = gauntlet.write("cache/v1/tmp/1234-1", "half");
    gauntlet.engine().close();
    assertThat(leftover).doesNotExist();
  }

  /**
   * A launcher's command line holds its program's, so the program is the one that starts with java.
   */
  private static Optional<ProcessHandle> find(Process harness, String victim) {
    return Stream.concat(Stream.of(harness.toHandle()), harness.descendants())
        .filter(
            process -> {
              String command = Processes.commandLine(process);
              boolean isJvm = command.split(" ")[0].endsWith("/java");
              return command.contains(victim) && isJvm != victim.equals("launcher-");
            })
        .findFirst();
  }

  /** Runs the harness in a mount namespace of its own, which needs no root. */
  private Gauntlet.Outcome withMounts(String... mounts) throws Exception {
    Needs.sandbox("bubblewrap");
    Needs.sandbox("landlock");
    List<String> wrapper = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/"));
    wrapper.addAll(List.of(mounts));
    return await(Processes.startUnder(wrapper, gauntlet, List.of(), JUDGE));
  }

  private Gauntlet.Outcome await(Process harness) throws Exception {
    return new Gauntlet.Outcome(
        harness.waitFor(),
        Files.readString(gauntlet.folder().resolve("out")),
        Files.readString(gauntlet.folder().resolve("err")));
  }

  private static void assertRightResults(Gauntlet.Outcome outcome) {
    assertThat(outcome.out())
        .as("%s", outcome)
        .containsSubsequence("AC Accepted", "WA Wrong answer on all/Pair-1 ");
    assertThat(outcome.exitCode()).isEqualTo(1);
  }
}
