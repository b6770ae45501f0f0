package dev.gauntlet.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.GauntletCli;
import dev.gauntlet.testing.Processes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledGateTest {
  private static final String SOLUTION = "solutions/sum/jane/A.java";

  @TempDir Path folder;
  @TempDir Path home;

  @Test
  void theNextRunRemovesTheCheckoutsOfAKilledGate() throws Exception {
    Repository repository =
        Repository.withSum(folder)
            .branch()
            .write(SOLUTION, GauntletCli.solution("Thread.sleep(600_000);"))
            .commit();
    Path cache = home.resolve(".cache");
    GauntletCli gauntlet = GauntletCli.in(folder).with("GAUNTLET_CACHE", cache.toString());

    Process gate =
        gauntlet.start(
            List.of("-Djava.io.tmpdir=" + home), "gate", "--base", "main", "--time-limit", "600s");
    try {
      Processes.await("the checkout", this::hasCheckout);
    } finally {
      List<ProcessHandle> children = gate.descendants().toList();
      gate.destroyForcibly().waitFor();
      Processes.awaitGone(children);
    }
    assertThat(hasCheckout()).isTrue();

    repository.write(SOLUTION, "class A {").commit();
    assertThat(gauntlet.run("gate", "--base", "main").out())
        .contains(SOLUTION + ":1", "CE Compile error");
    assertThat(hasCheckout()).isFalse();
    assertThat(cache.resolve("v1/tmp")).isEmptyDirectory();
  }

  private boolean hasCheckout() {
    try (Stream<Path> files = Files.walk(home)) {
      return files.anyMatch(file -> file.endsWith("problems/sum"));
    } catch (IOException | UncheckedIOException removedDuringTheWalk) {
      return false;
    }
  }
}
