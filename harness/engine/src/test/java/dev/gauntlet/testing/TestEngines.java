package dev.gauntlet.testing;

import dev.gauntlet.Gauntlet;
import dev.gauntlet.run.Engine;
import java.util.Map;

/** Opens the engine for a test, with the real sandbox and the cache that tests share. */
public final class TestEngines {
  public static final Map<String, String> ENVIRONMENT =
      Map.of(
          "GAUNTLET_CACHE",
          ProjectFolders.CACHE.toString(),
          "XDG_DATA_HOME",
          ProjectFolders.CACHE.resolve("data").toString(),
          "PATH",
          System.getenv("PATH"));

  static {
    CompilerArchive.install();
  }

  private TestEngines() {}

  public static Gauntlet open() {
    return Gauntlet.open(ProjectFolders.ROOT, ENVIRONMENT);
  }

  public static Engine engine() {
    return Engine.open(ENVIRONMENT, Integer.MAX_VALUE);
  }
}
