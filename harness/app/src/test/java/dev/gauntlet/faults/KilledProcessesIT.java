package dev.gauntlet.faults;

import static dev.gauntlet.faults.RightAndWrong.JUDGE;
import static dev.gauntlet.faults.RightAndWrong.assertNoWrongVerdict;
import static dev.gauntlet.faults.RightAndWrong.assertRightResults;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cache.TempFolder;
import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.GauntletCli.Outcome;
import dev.gauntlet.testing.Processes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When any one of Gauntlet's processes is killed, no solution gets a wrong verdict. */
class KilledProcessesIT {
  private GauntletCli gauntlet;
  private Path cache;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    gauntlet = RightAndWrong.writeTo(folder);
    cache = folder.resolve("cache");
  }

  @Test
  void aCompilersHelperThatIsKilledIsNoCompileError() throws Exception {
    gauntlet.write(
        "right.cpp",
        "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }");
    // The first solution is compiled ahead of time, so it would get a second try anyway.
    Process harness = gauntlet.start(List.of(), "judge", "sum", "Right.java", "right.cpp");
    try {
      Processes.await("the compiler", () -> kill(harness, "cc1plus"));
      assertThat(gauntlet.waitFor(harness).out())
          .containsSubsequence("right.cpp on", "AC Accepted");
    } finally {
      harness.destroyForcibly();
    }
  }

  /**
   * The delay starts when the victim appears. If the victim has ended by then, the test tries again
   * with a shorter delay.
   */
  @ParameterizedTest
  @CsvSource({
    "cli.Main, 800",
    "cli.Main, 2000",
    "launcher, 400",
    "launcher, 1500",
    "SharedJvmRunner, 60",
    "SharedJvmRunner, 600",
    "CompileServer, 200",
    "CompileServer, 1200",
    "programs/, 80"
  })
  void aKillAtARandomMomentNeverGivesAWrongVerdict(String victim, int maxDelayMs) throws Exception {
    int delayMs = maxDelayMs / 2 + new Random(victim.hashCode()).nextInt(maxDelayMs / 2);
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
      Outcome outcome = gauntlet.waitFor(harness);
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

  /**
   * A launcher's command line holds its program's, so a launcher matches only the victim
   * "launcher".
   */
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
}
