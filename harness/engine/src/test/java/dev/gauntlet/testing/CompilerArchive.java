package dev.gauntlet.testing;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.gauntlet.cache.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A class-data archive of javac, like the one that the {@code gauntlet} script makes for users. It
 * halves the time that a new compiler needs, and most tests start one.
 */
final class CompilerArchive {
  static final String PROPERTY = "gauntlet.compilerArchive";
  static final Path FILE =
      ProjectFolders.ROOT.resolve("harness/target/test-javac-" + Runtime.version() + ".jsa");

  private CompilerArchive() {}

  /** Makes the archive if it is missing, and has the engine in this JVM use it. */
  static void install() {
    try {
      if (!Files.exists(FILE)) {
        create(Files.createTempDirectory(Files.createDirectories(FILE.getParent()), "javac"));
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
    System.setProperty(PROPERTY, FILE.toString());
  }

  private static void create(Path folder) throws IOException, InterruptedException {
    Path source = ProjectFolders.ROOT.resolve("solutions/boj9328/accepted/ParkedDoors.java");
    java(
        folder, "-XX:DumpLoadedClassList=list", "com.sun.tools.javac.Main", "-d", ".", "" + source);
    java(folder, "-Xshare:dump", "-XX:SharedClassListFile=list", "-XX:SharedArchiveFile=archive");
    // Not every JDK can make an archive, and the engine also works without one.
    if (Files.exists(folder.resolve("archive"))) {
      Files.move(folder.resolve("archive"), FILE, ATOMIC_MOVE);
    }
    TempFolder.delete(folder);
  }

  private static void java(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Processes.JAVA, "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(arguments));
    new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .waitFor();
  }
}
