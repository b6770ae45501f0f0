package dev.gauntlet.testing;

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

/** Opens a sandbox for a test that needs one particular backend. */
public final class TestSandboxes {
  private TestSandboxes() {}

  /**
   * Returns a sandbox on {@code landlock} or {@code bubblewrap}, or skips the test. It runs a
   * program first, because some hosts have bubblewrap but forbid the namespaces that it needs.
   */
  public static Sandbox require(String backend) {
    List<Path> readable = new ArrayList<>(Jdk.current().readable());
    readable.add(Path.of("/bin/true"));
    Box box = new Box(List.of("/bin/true"), readable, new BoxLimits(0, 0, 0, 8192, 0));
    try {
      Sandbox sandbox =
          Sandbox.open(
              new Cache(ProjectFolders.CACHE),
              Map.of("GAUNTLET_SANDBOX", backend, "PATH", System.getenv("PATH")));
      sandbox.run(box, Content.empty(), (run, output) -> run);
      return sandbox;
    } catch (JudgeFailureException fault) {
      Prerequisites.that(false, backend + " does not work here: " + fault.getMessage());
      throw fault;
    }
  }
}
