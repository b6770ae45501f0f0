package dev.gauntlet.verify.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.problem.Problem;
import dev.gauntlet.program.Program;
import dev.gauntlet.program.Source;
import dev.gauntlet.run.Isolation;
import dev.gauntlet.suite.Suite;
import dev.gauntlet.suite.TestCase;
import dev.gauntlet.testing.GauntletCli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutantRunnerTest {
  private static final String RIGHT = "System.out.println(a + b);";

  /** A thread that is left behind makes the shared JVM unusable, and is harmless in a fresh one. */
  private static final String LOSES_ITS_JVM =
      "Thread t = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); });"
          + " t.setDaemon(true); t.start();";

  @TempDir Path folder;

  @Test
  void aLostSharedJvmDoesNotKillAMutant() {
    assertThat(passes(LOSES_ITS_JVM + RIGHT)).containsExactly(true, true);
  }

  @Test
  void aFreshProcessStillKillsAWrongMutantThatLosesItsJvm() {
    assertThat(passes(LOSES_ITS_JVM + "System.out.println(a - b);")).containsExactly(false, false);
  }

  /** Whether the program passes under the short limit, and under the full one. */
  private List<Boolean> passes(String statements) {
    GauntletCli cli = GauntletCli.in(folder).withSumProblem();
    try (Gauntlet gauntlet = cli.open()) {
      Problem problem = gauntlet.load("sum");
      Suite suite = gauntlet.buildSuite(problem);
      Source source =
          problem.readSolution(cli.write("Main.java", GauntletCli.solution(statements)));
      TestCase test = suite.tests().get(0);
      try (MutantRunner runner =
          new MutantRunner(gauntlet, suite, (Program) gauntlet.compile(problem, source), 1000)) {
        assertThat(runner.sharesJvms()).isTrue();
        assertThat(runner.time(test).screening().isolation()).isEqualTo(Isolation.FRESH_PROCESS);
        return List.of(runner.passesQuickly(test), runner.passes(test));
      }
    }
  }
}
