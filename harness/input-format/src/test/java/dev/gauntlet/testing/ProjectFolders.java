package dev.gauntlet.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** The folders of the clone that is being tested. */
public final class ProjectFolders {
  public static final Path ROOT = findRoot();

  /** All tests share this cache, so that a program is compiled only once. */
  public static final Path CACHE = ROOT.resolve("harness/target/test-cache");

  private ProjectFolders() {}

  private static Path findRoot() {
    Path folder = Path.of("").toAbsolutePath();
    while (!Files.isRegularFile(folder.resolve("gauntlet"))) {
      folder = folder.getParent();
    }
    return folder;
  }
}
