package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.Processes;
import dev.gauntlet.testing.TestPackage;
import dev.gauntlet.testing.TestSandboxes;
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

  private GauntletCli gauntlet;
  private Path cache;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    cache = Files.createDirectory(folder.resolve("cache"));
    gauntlet = GauntletCli.in(folder).with("GAUNTLET_CACHE", cache.toString());
    gauntlet.write("problems/sum/problem.yaml", "name: Sum\n");
    gauntlet.write(
        "problems/sum/tests.yaml",
        "reference: Sum.java\ngroups: [{name: all, tests: [{generate: Pair 1, count: 4}, Pair 900000]}]");
    gauntlet.write("problems/sum/Sum.java", GauntletCli.solution("System.out.println(a + b);"));
    gauntlet.write(
        "problems/sum/generators/Pair.java",
        "class Pair { public static void main(String[] args) {"
            + " System.out.println(args[1].substring(5, 9) + \" \".repeat(Integer.parseInt(args[0])) + 1); }}");
    gauntlet.write(
        "Right.java", GauntletCli.solution("Thread.sleep(30); System.out.println(b + a);"));
    gauntlet.write("Wrong.java", GauntletCli.solution("System.out.println(a - b);"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"emptied", "entries changed", "indexes changed"})
  void aDamagedCacheIsRebuilt(String damage) throws IOException {
    assertRightResults(gauntlet.run(JUDGE));
    try (Stream<Path> files = Files.walk(cache)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        boolean isIndex = !file.getFileName().toString().contains(".");
        if (damage.equals("emptied")) {
          Files.write(file, new byte[0]);
        } else if (isIndex == damage.startsWith("indexes") && bytes.length > 0) {
          bytes[bytes.length / 2] ^= 1;
          Files.write(file, bytes);
        }
      }
    }
    assertRightResults(gauntlet.run(JUDGE));
  }

  @Test
  void twoRunsCanFillOneCacheAtOnce() throws Exception {
    CompletableFuture<GauntletCli.Outcome> here =
        CompletableFuture.supplyAsync(() -> gauntlet.run(JUDGE));
    assertRightResults(await(gauntlet.start(List.of(), JUDGE)));
    assertRightResults(here.get());
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 1500})
  void aFullDiskIsAFaultOfTheJudge(int kilobytes) throws Exception {
    GauntletCli.Outcome outcome =
        withMounts("--size", "" + kilobytes * 1024, "--tmpfs", "" + cache);
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.err()).contains("No space left", "GAUNTLET_CACHE").doesNotContain("\tat ");
    assertNoWrongVerdict(outcome);
  }

  /** The checker itself fills the small disk, as another program might while it runs. */
  @Test
  void aDiskThatFillsUnderACheckerDoesNotTurnAPartialScoreIntoAFullOne() throws Exception {
    TestPackage p =
        TestPackage.in(
                gauntlet.folder(),
                "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}")
            .tests("secret", 1)
            .file(
                "output_validator/half.c",
                """
                #include <stdio.h>
                #include <unistd.h>
                int main(int argc, char **argv) {
                  static char block[4096];
                  if (chdir(argv[3])) return 1;
                  FILE *score = fopen("score_multiplier.txt", "w"), *filler = fopen("filler", "w");
                  for (int i = 0; i < 1500; i++) fwrite(block, 1, sizeof block, filler);
                  fclose(filler);
                  fputs("0.5", score);
                  return 42;
                }
                """);
    assertThat(p.judge("s.py", TestPackage.RIGHT).get("score").asDouble()).isEqualTo(50);

    gauntlet = p.gauntlet().with("GAUNTLET_CACHE", cache.toString());
    List<String> wrapper = mounting("--size", "" + (5 << 20), "--tmpfs", "" + cache);
    GauntletCli.Outcome outcome =
        await(gauntlet.startUnder(wrapper, List.of(), "judge", "p", "s.py"));
    assertThat(outcome.out()).contains("JE Judge error", "No space left");
  }

  @Test
  void aCompilersHelperThatIsKilledIsNoCompileError() throws Exception {
    gauntlet.write(
        "right.cpp",
        "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }");
    // Not the first solution, which is compiled ahead and so would get a second try anyway.
    Process harness = gauntlet.start(List.of(), "judge", "sum", "Right.java", "right.cpp");
    try {
      Processes.await("the compiler", () -> kill(harness, "cc1plus"));
      assertThat(await(harness).out()).containsSubsequence("right.cpp on", "AC Accepted");
    } finally {
      harness.destroyForcibly();
    }
  }

  @Test
  void aReadOnlyCacheServesWhatItHasAndSaysWhenItCannot() throws Exception {
    assertRightResults(gauntlet.run(JUDGE));
    assertRightResults(withMounts("--ro-bind", "" + cache, "" + cache));
    gauntlet.write("Wrong.java", GauntletCli.solution("System.out.println(0);"));
    GauntletCli.Outcome outcome = withMounts("--ro-bind", "" + cache, "" + cache);
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.out()).contains("AC Accepted", "JE Judge error", "cannot write the cache");
  }

  /** The delay runs from the victim's first appearance, and is shortened until it hits. */
  @ParameterizedTest
  @CsvSource({
    "cli.Main, 800",
    "cli.Main, 2000",
    "launcher, 400",
    "launcher, 1500",
    "WarmRunner, 60",
    "WarmRunner, 600",
    "CompileServer, 200",
    "CompileServer, 1200",
    "programs/, 80"
  })
  void aKillAtARandomMomentNeverGivesAWrongVerdict(String victim, int mostDelayMs)
      throws Exception {
    int delayMs = mostDelayMs / 2 + new Random(victim.hashCode()).nextInt(mostDelayMs / 2);
    for (int tries = 1; !judgeAndKill(victim, delayMs); tries++) {
      assertThat(tries).as("tries that missed %s", victim).isLessThan(10);
      delayMs /= 4;
      TempFolder.delete(cache);
    }
    assertRightResults(gauntlet.run(JUDGE));
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  private boolean judgeAndKill(String victim, int delayMs) throws Exception {
    Process harness = gauntlet.start(List.of(), JUDGE);
    List<ProcessHandle> seen = new ArrayList<>();
    try {
      Processes.await(victim, () -> find(harness, victim).isPresent() || !harness.isAlive());
      Thread.sleep(delayMs);
      seen.addAll(harness.descendants().toList());
      boolean killed = kill(harness, victim);
      GauntletCli.Outcome outcome = await(harness);
      assertNoWrongVerdict(outcome);
      if (outcome.exitCode() == 3) {
        assertThat(outcome.out() + outcome.err())
            .containsIgnoringCase("judge error")
            .doesNotContain("\tat ");
      } else if (!victim.equals("cli.Main")) {
        assertRightResults(outcome);
      }
      return killed;
    } finally {
      harness.destroyForcibly();
      Processes.awaitGone(seen);
    }
  }

  private static boolean kill(Process harness, String victim) {
    return find(harness, victim).map(ProcessHandle::destroyForcibly).orElse(false);
  }

  private static void assertNoWrongVerdict(GauntletCli.Outcome outcome) {
    String[] reports = outcome.out().split("Wrong.java on", -1);
    assertThat(reports[0]).doesNotContainPattern("(?m)^(WA|RTE|TLE|MLE|OLE|CE) ");
    if (reports.length > 1) {
      assertThat(reports[1]).doesNotContainPattern("(?m)^(AC|RTE|TLE|MLE|OLE|CE) ");
    }
  }

  @Test
  void aJvmThatTheHostWillNotStartIsAFaultOfTheJudge() throws Exception {
    String[] large = {"judge", "sum", "Right.java", "--memory-limit=8GB"};
    assertThat(gauntlet.run(large).exitCode()).isZero();
    GauntletCli.Outcome outcome = underUlimit("-v 7000000", large);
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

  private GauntletCli.Outcome underUlimit(String limit, String... args) throws Exception {
    List<String> wrapper = List.of("sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh");
    return await(gauntlet.startUnder(wrapper, List.of("-Xmx64m"), args));
  }

  @Test
  void aHalfWrittenFileIsClearedByTheNextRun() {
    Path leftover = gauntlet.write("cache/v1/tmp/1234-1", "half");
    gauntlet.engine().close();
    assertThat(leftover).doesNotExist();
  }

  /** A launcher's command line holds its program's, so it counts only where it is asked for. */
  private static Optional<ProcessHandle> find(Process harness, String victim) {
    return Stream.concat(Stream.of(harness.toHandle()), harness.descendants())
        .filter(
            process -> {
              String command = Processes.commandLine(process);
              boolean isLauncher = command.contains(" cpu_us=");
              return victim.equals("launcher")
                  ? isLauncher
                  : !isLauncher && command.contains(victim);
            })
        .findFirst();
  }

  private GauntletCli.Outcome withMounts(String... mounts) throws Exception {
    return await(gauntlet.startUnder(mounting(mounts), List.of(), JUDGE));
  }

  /** Runs a command in a mount namespace of its own, which needs no root. */
  private static List<String> mounting(String... mounts) {
    TestSandboxes.require("bubblewrap");
    TestSandboxes.require("landlock");
    List<String> wrapper = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/"));
    wrapper.addAll(List.of(mounts));
    return wrapper;
  }

  private GauntletCli.Outcome await(Process harness) throws Exception {
    return new GauntletCli.Outcome(
        harness.waitFor(),
        Files.readString(gauntlet.folder().resolve("out")),
        Files.readString(gauntlet.folder().resolve("err")));
  }

  private static void assertRightResults(GauntletCli.Outcome outcome) {
    assertThat(outcome.out())
        .as("%s", outcome)
        .containsSubsequence("AC Accepted", "WA Wrong answer on all/Pair-1 ");
    assertThat(outcome.exitCode()).isEqualTo(1);
  }
}
