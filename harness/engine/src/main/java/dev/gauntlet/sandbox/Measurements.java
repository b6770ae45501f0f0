package dev.gauntlet.sandbox;

/**
 * How a box ended and what it used, as seen from outside.
 *
 * @param signal what killed the program, or 0 if it exited
 * @param errors the end of its standard error, for people to read and never for a verdict
 */
public record Measurements(
    Stop stop, int exitCode, int signal, long cpuUs, long wallUs, long memoryKb, String errors) {

  /** The limit that was broken. */
  public enum Stop {
    NONE,
    CPU,
    WALL,
    MEMORY,
    OUTPUT,
    THREADS,
    FOLDER
  }

  public boolean succeeded() {
    return stop == Stop.NONE && exitCode == 0 && signal == 0;
  }

  public Measurements stoppedBy(Stop other) {
    return new Measurements(other, exitCode, signal, cpuUs, wallUs, memoryKb, errors);
  }
}
