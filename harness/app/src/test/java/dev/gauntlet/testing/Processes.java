package dev.gauntlet.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Starts Gauntlet in a JVM of its own, and watches the processes that a test started. */
public final class Processes {
  private Processes() {}

  /** Standard output and error go to the files "out" and "err" in its folder. */
  public static Process start(GauntletCli gauntlet, List<String> jvmFlags, String... args)
      throws IOException {
    return startUnder(List.of(), gauntlet, jvmFlags, args);
  }

  /** Starts Gauntlet through a wrapper: a command that runs the rest of its command line. */
  public static Process startUnder(
      List<String> wrapper, GauntletCli gauntlet, List<String> jvmFlags, String... args)
      throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    // A shell ignores SIGINT for its background jobs, and their children inherit that.
    command.addAll(List.of("env", "--default-signal=INT"));
    command.addAll(
        List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1"));
    command.addAll(jvmFlags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.gauntlet.cli.Main"));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(gauntlet.folder().toFile())
            .redirectOutput(gauntlet.folder().resolve("out").toFile())
            .redirectError(gauntlet.folder().resolve("err").toFile());
    builder.environment().putAll(gauntlet.environment());
    return builder.start();
  }

  public static void signal(Process process, String name) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
  }

  /** Returns the empty string for a process that has ended, even if it is still a zombie. */
  public static String commandLine(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline")).replace('\0', ' ');
    } catch (IOException gone) {
      return "";
    }
  }

  public static void awaitGone(List<ProcessHandle> processes) {
    try {
      await("the end of " + processes, () -> processes.stream().noneMatch(Processes::runs));
    } finally {
      processes.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && !commandLine(process).isEmpty();
  }

  public static void await(String what, BooleanSupplier reached) {
    for (long end = System.nanoTime() + 60_000_000_000L; !reached.getAsBoolean(); ) {
      if (System.nanoTime() > end) {
        throw new AssertionError("timed out while waiting for " + what);
      }
      LockSupport.parkNanos(10_000_000);
    }
  }
}
