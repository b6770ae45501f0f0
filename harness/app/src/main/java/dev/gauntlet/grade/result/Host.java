package dev.gauntlet.grade.result;

/**
 * A machine that judged, and the versions that it judged with.
 *
 * @param benchmarkMs the CPU time that a worker needs for a fixed piece of work; 0 if not a worker
 */
public record Host(
    String name, String os, String cpu, String gauntlet, String java, long benchmarkMs) {

  public Host(String name, String os, String cpu, String gauntlet, String java) {
    this(name, os, cpu, gauntlet, java, 0);
  }

  public Host asWorker(String workerName, long measuredMs) {
    return new Host(workerName, os, cpu, gauntlet, java, measuredMs);
  }
}
