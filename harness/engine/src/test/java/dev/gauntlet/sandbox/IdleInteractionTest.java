package dev.gauntlet.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.testing.TestSandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdleInteractionTest {
  @Test
  void aSolutionThatKeepsTheInteractorWaitingPastItsWallLimitIsTheOneToBlame() {
    InteractionResult result =
        TestSandboxes.require("landlock")
            .interact(shell("while :; do :; done"), shell("read line"), Measurements::succeeded);
    assertThat(result.solution().stop()).isEqualTo(Measurements.Stop.WALL);
    assertThat(result.interactor()).isEmpty();
  }

  private static Box shell(String script) {
    List<Path> readable =
        Stream.of("/usr", "/bin", "/lib", "/lib64").map(Path::of).filter(Files::exists).toList();
    BoxLimits limits = new BoxLimits(60_000_000, 400_000, 64 << 10, 8192, 1024);
    return new Box(List.of("/bin/sh", "-c", script), readable, limits);
  }
}
