package dev.gauntlet.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Signals and watches the processes that a test started. */
public final class Processes {
  static final String JAVA = System.getProperty("java.home") + "/bin/java";

  private Processes() {}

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
