package dev.gauntlet.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.cache.Cache;
import dev.gauntlet.cache.Content;
import dev.gauntlet.language.Jdk;
import dev.gauntlet.sandbox.Box;
import dev.gauntlet.sandbox.BoxLimits;
import dev.gauntlet.sandbox.Sandbox;
import dev.gauntlet.status.JudgeFailureException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a host may lack. A test then skips and says why, except in CI, where it fails. */
public final class Prerequisites {
  private Prerequisites() {}

  public static void that(boolean present, String otherwise) {
    if (!present && "true".equals(System.getenv("GAUNTLET_REQUIRE_ALL_TESTS"))) {
      throw new AssertionError(otherwise);
    }
    assumeTrue(present, otherwise);
  }

  /** A sandbox with this file wall, which has run a program. */
  public static Sandbox sandbox(String wall) {
    List<Path> readable = new ArrayList<>(Jdk.current().readable());
    readable.add(Path.of("/bin/true"));
    Box box = new Box(List.of("/bin/true"), readable, new BoxLimits(0, 0, 0, 8192, 0));
    try {
      Sandbox sandbox =
          Sandbox.open(
              new Cache(GauntletCli.CACHE),
              Map.of("GAUNTLET_SANDBOX", wall, "PATH", System.getenv("PATH")));
      sandbox.run(box, Content.empty(), (run, output) -> run);
      return sandbox;
    } catch (JudgeFailureException fault) {
      that(false, wall + " does not work here: " + fault.getMessage());
      throw fault;
    }
  }
}
