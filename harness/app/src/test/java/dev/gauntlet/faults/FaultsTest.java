package dev.gauntlet.faults;

import static dev.gauntlet.faults.RightAndWrong.JUDGE;
import static dev.gauntlet.faults.RightAndWrong.assertNoWrongVerdict;
import static dev.gauntlet.faults.RightAndWrong.assertRightResults;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.TestPackage;
import dev.gauntlet.testing.TestSandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a damaged cache, a full disk or a low ulimit, a solution gets its true verdict or JE. */
@Tag("slow")
class FaultsTest {
  private GauntletCli gauntlet;
  private Path cache;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    gauntlet = RightAndWrong.writeTo(folder);
    cache = folder.resolve("cache");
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
    CompletableFuture<Outcome> here = CompletableFuture.supplyAsync(() -> gauntlet.run(JUDGE));
    assertRightResults(gauntlet.waitFor(gauntlet.start(List.of(), JUDGE)));
    assertRightResults(here.get());
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 1500})
  void aFullDiskIsAFaultOfTheJudge(int kilobytes) throws Exception {
    Outcome outcome = withMounts("--size", "" + kilobytes * 1024, "--tmpfs", "" + cache);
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
    Outcome outcome =
        gauntlet.waitFor(gauntlet.startUnder(wrapper, List.of(), "judge", "p", "s.py"));
    assertThat(outcome.out()).contains("JE Judge error", "No space left");
  }

  @Test
  void aReadOnlyCacheServesWhatItHasAndSaysWhenItCannot() throws Exception {
    assertRightResults(gauntlet.run(JUDGE));
    assertRightResults(withMounts("--ro-bind", "" + cache, "" + cache));
    gauntlet.write("Wrong.java", GauntletCli.solution("System.out.println(0);"));
    Outcome outcome = withMounts("--ro-bind", "" + cache, "" + cache);
    assertThat(outcome.exitCode()).isEqualTo(3);
    assertThat(outcome.out()).contains("AC Accepted", "JE Judge error", "cannot write the cache");
  }

  @Test
  void aJvmThatTheHostWillNotStartIsAFaultOfTheJudge() throws Exception {
    String[] large = {"judge", "sum", "Right.java", "--memory-limit=8GB"};
    assertThat(gauntlet.run(large).exitCode()).isZero();
    Outcome outcome = underUlimit("-v 7000000", large);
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

  private Outcome underUlimit(String limit, String... args) throws Exception {
    List<String> wrapper = List.of("sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh");
    return gauntlet.waitFor(gauntlet.startUnder(wrapper, List.of("-Xmx64m"), args));
  }

  @Test
  void aHalfWrittenFileIsClearedByTheNextRun() {
    Path leftover = gauntlet.write("cache/v1/tmp/1234-1", "half");
    gauntlet.engine().close();
    assertThat(leftover).doesNotExist();
  }

  private Outcome withMounts(String... mounts) throws Exception {
    return gauntlet.waitFor(gauntlet.startUnder(mounting(mounts), List.of(), JUDGE));
  }

  /** Returns a wrapper that runs a command in a mount namespace of its own, which needs no root. */
  private static List<String> mounting(String... mounts) {
    TestSandboxes.require("bubblewrap");
    TestSandboxes.require("landlock");
    List<String> wrapper = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/"));
    wrapper.addAll(List.of(mounts));
    return wrapper;
  }
}
